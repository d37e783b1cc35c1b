#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.h"

namespace judge {

/// One case of a series.
struct PlannedCase {
    std::string name;  ///< Within the generated group, as in "few-007".
    std::uint32_t seed;
    const Series* series;
};

/// By name.
std::vector<PlannedCase> planned_cases(const std::vector<Series>& all_series);

/// Depends on nothing but `text`, and fits a signed 32-bit integer, as any generator can read one.
std::uint32_t seed_from(std::string_view text);

}  // namespace judge
