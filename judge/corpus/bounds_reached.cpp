#include "corpus/bounds_reached.h"

#include <algorithm>

#include "base/escape.h"

namespace judge {
namespace {

/// Where the bound differs from case to case, as min(2e5, n * n) does, to meet it in a tiny one is not enough.
bool is_reached(const input::BoundSeen& seen) {
    return seen.is_met && !(seen.is_upper && seen.bound.units > 0 && seen.nearest + seen.nearest < seen.bound);
}

}  // namespace

void BoundsReached::add(const CaseSettings& settings, const std::vector<input::BoundSeen>& bounds) {
    Strings arguments;
    for (const auto& [name, words] : settings.validator_arguments) arguments = std::move(arguments) + words;
    const std::lock_guard lock(mutex_);
    auto& known = bounds_[joined(arguments, " ")];
    for (const input::BoundSeen& seen : bounds) {
        input::BoundSeen& all = known.try_emplace({seen.name, seen.is_upper}, seen).first->second;
        all.bound = seen.is_upper ? std::max(all.bound, seen.bound) : std::min(all.bound, seen.bound);
        all.nearest = seen.is_upper ? std::max(all.nearest, seen.nearest) : std::min(all.nearest, seen.nearest);
        all.is_met = all.is_met || seen.is_met;
    }
}

std::vector<input::BoundSeen> bounds_in_kit_report(std::string_view report) {
    std::vector<input::BoundSeen> bounds;
    for (const std::string_view line : split(report, '\n')) {
        const std::vector<std::string_view> parts = split(line, '\t');
        if (parts.size() != 5) continue;
        const std::optional<input::Number> bound = input::plain_number(parts[1]);
        const std::optional<input::Number> nearest = input::plain_number(parts[2]);
        if (bound && nearest)
            bounds.push_back({std::string(parts[4]), parts[0] == "most", *bound, *nearest, parts[3] == "met"});
    }
    return bounds;
}

Strings BoundsReached::warnings() const {
    constexpr std::size_t kMostListed = 12;
    Strings warnings;
    std::size_t count = 0;
    for (const auto& [arguments, known] : bounds_) {
        for (const auto& [key, seen] : known) {
            // What the groups have in common need only be reached in one.
            const auto reaches_it = [&seen = seen, &key = key](const auto& group) {
                const auto same = group.second.find(key);
                return same != group.second.end() && same->second.bound == seen.bound && is_reached(same->second);
            };
            if (std::ranges::any_of(bounds_, reaches_it) || ++count > kMostListed) continue;
            warnings.push_back(printable(fmt::format("no case{} reaches the bound {} {} {}; the {} is {}",
                                                     arguments.empty() ? "" : " with the arguments " + arguments,
                                                     seen.name, seen.is_upper ? "<=" : ">=", text_of(seen.bound),
                                                     seen.is_upper ? "largest" : "least", text_of(seen.nearest))));
        }
    }
    if (count > kMostListed)
        warnings.push_back(fmt::format("and {} that no case reaches", counted(count - kMostListed, "more bound")));
    return warnings;
}

}  // namespace judge
