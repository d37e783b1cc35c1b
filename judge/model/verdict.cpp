#include "model/verdict.h"

#include <algorithm>
#include <array>

namespace judge {
namespace {

constexpr std::array<std::string_view, 9> kNames{"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE", "JE", "UNCHECKED"};

}  // namespace

std::string_view name_of(Verdict verdict) {
    return kNames.at(static_cast<std::size_t>(verdict));
}

std::optional<Verdict> verdict_named(std::string_view name) {
    const auto* const found = std::ranges::find(kNames, name);
    if (found == kNames.end()) return std::nullopt;
    return static_cast<Verdict>(found - kNames.begin());
}

}  // namespace judge
