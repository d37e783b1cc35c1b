#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/config_value.h"

namespace judge {

/// One line of a plan: a generator, and how often to call it.
struct Series {
    std::string name;
    fs::path generator;
    std::vector<std::string> arguments;  ///< They follow the seed.
    std::size_t count = 1;
    std::string description = {};
};

/// One case of a series.
struct PlannedCase {
    std::string name;  ///< Within the generated group, as in "few-007".
    std::uint32_t seed;
    std::size_t series;
};

/// What generators/plan.yaml says.
struct Plan {
    std::vector<Series> series;
    std::vector<PlannedCase> cases;  ///< By name.
};

/// `folder` holds the generators.
Plan read_plan(const ConfigValue& file, const fs::path& folder);
Plan load_plan(const fs::path& package);

/// Depends on nothing but `text`, and fits a signed 32-bit integer, as any generator can read one.
std::uint32_t seed_from(std::string_view text);

}  // namespace judge
