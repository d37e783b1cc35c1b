#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "input/bounds_seen.h"
#include "model/case.h"

namespace judge {

/// How near a corpus comes to the bounds that its validators know. Any number of threads may add to it.
class BoundsReached {
public:
    void add(const CaseSettings& settings, const std::vector<input::BoundSeen>& bounds);
    /// What a validator that uses kit.h has written.
    void add_from_kit(const CaseSettings& settings, std::string_view report);

    /// A line for each bound that no case reaches. Groups whose validators get other arguments may have other bounds.
    Strings warnings() const;

private:
    std::mutex mutex_;
    /// By the validators' arguments, the name and the end.
    std::map<std::string, std::map<std::pair<std::string, bool>, input::BoundSeen>> bounds_;
};

}  // namespace judge
