#include <algorithm>
#include <set>

#include "base/paths.h"
#include "package/formats/icpc/icpc.h"

namespace judge {
namespace {

constexpr long kMostPlannedCases = 1'000'000;

Series read_series(const ConfigValue& entry, const fs::path& folder) {
    entry.allow_only({"name", "run", "count", "description", "group"});
    const Strings words = entry["run"].words();
    if (!entry["name"] || words.empty())
        entry.fail("a series needs a name and a generator, as in {name: small, run: random.cpp 10}");
    Series series{entry["name"].text(), (folder / words.front()).lexically_normal(), {words.begin() + 1, words.end()}};
    if (!is_plain_file_name(series.name) || contains(series.name, "."))
        entry["name"].fail("a name has up to 100 letters, digits, - and _");
    if (!fs::exists(series.generator))
        entry["run"].fail(fmt::format("the generator {} does not exist", series.generator));
    if (entry["count"]) series.count = static_cast<std::size_t>(entry["count"].whole_number(1, kMostPlannedCases));
    if (entry["description"]) series.description = trim(entry["description"].text());
    series.group = kGeneratedGroup;
    if (const ConfigValue& setting = entry["group"]) {
        std::string group = setting.text();
        if (group.ends_with('/')) group.pop_back();
        const bool is_plain_path = is_allowed_in_package(group) && !contains(group + '/', "//");
        if (!is_within(group, "secret") || !is_plain_path || contains(group + '/', "/generated/"))
            setting.fail(
                fmt::format("a group is a folder in data/secret, as in secret/small, but this is \"{}\"", group));
        series.group = group + "/generated";
    }
    return series;
}

}  // namespace

Recipe read_plan(const fs::path& package) {
    const ConfigValue plan = ConfigValue::load(package / kPlanFile);
    plan.require_format(1);
    plan.allow_only({"format", "series"});
    Recipe recipe{.folder = package / "data", .groups = {kGeneratedGroup}, .hashes_file = package / kHashesFile};
    std::set<std::string> names;
    std::size_t total = 0;
    for (const ConfigValue& entry : plan["series"].items()) {
        const Series& series = recipe.series.emplace_back(read_series(entry, (package / kPlanFile).parent_path()));
        if (!names.insert(series.name).second) entry.fail(fmt::format("another series is called {} too", series.name));
        total += series.count;
        if (total > kMostPlannedCases)
            entry.fail(fmt::format("the plan has more than the limit of {} cases", kMostPlannedCases));
        if (std::ranges::count(recipe.groups, series.group) == 0) recipe.groups.push_back(series.group);
        // Neither name nor seed depends on the count or the group, so a series can grow or move and keep its inputs.
        for (std::size_t number = 1; number <= series.count; ++number) {
            const std::string name = series.name_of_case(number);
            recipe.cases[series.group + '/' + name] = series.call_with(seed_from(name));
        }
    }
    return recipe;
}

}  // namespace judge
