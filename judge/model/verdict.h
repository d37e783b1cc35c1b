#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RTE, CE, JE, UNCHECKED };

constexpr std::array<std::string_view, 9> kVerdictNames{"AC",  "WA", "TLE", "MLE",      "OLE",
                                                        "RTE", "CE", "JE",  "UNCHECKED"};

constexpr std::string_view name_of(Verdict verdict) {
    return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

constexpr std::optional<Verdict> verdict_named(std::string_view name) {
    const auto* const found = std::ranges::find(kVerdictNames, name);
    return found == kVerdictNames.end() ? std::nullopt
                                        : std::optional(static_cast<Verdict>(found - kVerdictNames.begin()));
}

}  // namespace judge
