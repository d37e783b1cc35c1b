#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RTE, CE, JE, UNCHECKED };

std::string_view name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

}  // namespace judge
