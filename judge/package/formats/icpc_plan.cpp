#include <set>

#include "base/paths.h"
#include "package/formats/icpc.h"

namespace judge {
namespace {

constexpr long kMostPlannedCases = 1'000'000;

Series read_series(const ConfigValue& entry, const fs::path& folder) {
    entry.allow_only({"name", "run", "count", "description"});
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
    return series;
}

}  // namespace

Recipe read_plan(const fs::path& package) {
    const ConfigValue plan = ConfigValue::load(package / kPlanFile);
    plan.require_format(1);
    plan.allow_only({"format", "series"});
    Recipe recipe{kGeneratedGroup, package / "data" / kGeneratedGroup, package / kHashesFile, {}};
    std::set<std::string> names;
    std::size_t total = 0;
    for (const ConfigValue& entry : plan["series"].items()) {
        const Series& series = recipe.series.emplace_back(read_series(entry, (package / kPlanFile).parent_path()));
        if (!names.insert(series.name).second) entry.fail(fmt::format("another series is called {} too", series.name));
        total += series.count;
        if (total > kMostPlannedCases)
            entry.fail(fmt::format("the plan has more than the limit of {} cases", kMostPlannedCases));
    }
    return recipe;
}

}  // namespace judge
