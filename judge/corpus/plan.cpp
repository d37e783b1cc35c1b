#include "corpus/plan.h"

#include <algorithm>

#include "base/sha256.h"

namespace judge {

std::vector<PlannedCase> planned_cases(const std::vector<Series>& all_series) {
    std::vector<PlannedCase> cases;
    for (const Series& series : all_series) {
        // Neither name nor seed depends on the count, so a series can grow without changing the cases that it has.
        for (std::size_t number = 1; number <= series.count; ++number) {
            const std::string name = fmt::format("{}-{:03}", series.name, number);
            cases.push_back({name, seed_from(name), &series});
        }
    }
    std::ranges::sort(cases, {}, &PlannedCase::name);
    return cases;
}

std::uint32_t seed_from(std::string_view text) {
    return static_cast<std::uint32_t>(std::stoul(Sha256().add(text).finish().substr(0, 8), nullptr, 16) >> 1);
}

}  // namespace judge
