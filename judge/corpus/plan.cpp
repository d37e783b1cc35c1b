#include "corpus/plan.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/sha256.h"
#include "base/text.h"
#include "model/problem.h"

namespace judge {
namespace {

constexpr long kMostPlannedCases = 1'000'000;

Series read_series(const ConfigValue& entry, const fs::path& folder) {
    entry.allow_only({"name", "run", "count", "description"});
    const std::vector<std::string> words = entry["run"].words();
    if (!entry["name"] || words.empty())
        entry.fail("a series needs a name and a generator, as in {name: small, run: random.cpp 10}");
    Series series{entry["name"].text(), (folder / words.front()).lexically_normal(), {words.begin() + 1, words.end()}};
    if (!is_plain_file_name(series.name) || contains(series.name, "."))
        entry["name"].fail("a name has up to 100 letters, digits, - and _");
    if (!fs::exists(series.generator))
        entry["run"].fail(fmt::format("the generator {} does not exist", series.generator));
    if (entry["count"]) series.count = static_cast<std::size_t>(entry["count"].whole_number(1, kMostPlannedCases));
    if (entry["description"]) series.description = trim(entry["description"].text());
    return series;
}

}  // namespace

Plan read_plan(const ConfigValue& file, const fs::path& folder) {
    file.require_format(1);
    file.allow_only({"format", "series"});
    Plan plan;
    std::set<std::string> names;
    for (const ConfigValue& entry : file["series"].items()) {
        const Series& series = plan.series.emplace_back(read_series(entry, folder));
        if (!names.insert(series.name).second) entry.fail(fmt::format("another series is called {} too", series.name));
        if (plan.cases.size() + series.count > kMostPlannedCases) {
            entry.fail(fmt::format("the plan has more than the limit of {} cases", kMostPlannedCases));
        }
        // Neither name nor seed depends on the count, so a series can grow without changing the cases that it has.
        for (std::size_t number = 1; number <= series.count; ++number) {
            std::string name = fmt::format("{}-{:03}", series.name, number);
            const std::uint32_t seed = seed_from(name);
            plan.cases.push_back({std::move(name), seed, plan.series.size() - 1});
        }
    }
    std::ranges::sort(plan.cases, {}, &PlannedCase::name);
    return plan;
}

Plan load_plan(const fs::path& package) {
    const fs::path file = package / kPlanFile;
    return read_plan(ConfigValue::load(file), file.parent_path());
}

std::uint32_t seed_from(std::string_view text) {
    return static_cast<std::uint32_t>(std::stoul(Sha256().add(text).finish().substr(0, 8), nullptr, 16) >> 1);
}

}  // namespace judge
