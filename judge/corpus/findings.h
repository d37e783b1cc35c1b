#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "base/text.h"

namespace judge {

/// Complaints of which a corpus may have thousands. Of each kind the first few are kept, whatever order they come in,
/// and the rest are counted. Any number of threads may add to it.
class Findings {
public:
    /// `kind` completes "and 12 more ...", and `place` orders the findings of a kind.
    void add(const std::string& kind, std::size_t place, std::string text);

    bool empty() const { return !has_any_; }
    void append_to(Strings& list) const;

private:
    struct Kind {
        std::multimap<std::size_t, std::string> first;
        std::size_t others = 0;
    };

    std::atomic<bool> has_any_ = false;
    std::mutex mutex_;
    std::map<std::string, Kind> kinds_;
};

}  // namespace judge
