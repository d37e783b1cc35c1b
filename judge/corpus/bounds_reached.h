#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "input/bounds_seen.h"
#include "model/case.h"

namespace judge {

/// Reads what a validator that uses kit.h has written.
std::vector<input::BoundSeen> bounds_in_kit_report(std::string_view report);

/// How near a corpus comes to the bounds that its validators know. Any number of threads may add to it.
class BoundsReached {
public:
    void add(const CaseSettings& settings, const std::vector<input::BoundSeen>& bounds);

    /// A line for each bound that no case reaches. Groups whose validators get other arguments may have other bounds.
    Strings warnings() const;

private:
    std::mutex mutex_;
    /// By the validators' arguments, the name and the end.
    std::map<std::string, std::map<std::pair<std::string, bool>, input::BoundSeen>> bounds_;
};

}  // namespace judge
