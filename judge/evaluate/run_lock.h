#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace judge {

/// Lets runs go on side by side, and one go on with no other. A wish to be alone goes before newcomers.
class Crowd {
public:
    /// A run's place, from when it is its turn until this is destroyed.
    class Place {
    public:
        Place(Crowd& crowd, bool alone);
        Place(const Place&) = delete;
        Place& operator=(const Place&) = delete;
        ~Place();

        /// Whether any other run has overlapped with this one so far.
        bool had_company() const;

    private:
        Crowd& crowd_;
        bool alone_;
        bool found_others_;
        std::size_t arrival_;
    };

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t present_ = 0;
    std::size_t arrivals_ = 0;
    std::size_t loners_ = 0;  ///< Waiting or present.
};

}  // namespace judge
