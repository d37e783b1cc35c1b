// BAPCtools makes all of a package's cases from generators/generators.yaml, and many packages store only some.
#include <algorithm>
#include <set>

#include "base/paths.h"
#include "package/formats/icpc.h"

namespace judge {
namespace {

/// How many cases an entry makes: `count` is a number, a list, or a range such as 1..=3.
std::size_t cases_of_entry(const ConfigValue& entry) {
    if (!entry.is_map() || !entry["count"]) return 1;
    const ConfigValue& count = entry["count"];
    if (count.is_list()) return count.items().size();
    const std::size_t dots = count.text().find("..=");
    const double first = dots == std::string::npos ? 1 : parse_number(count.text().substr(0, dots)).value_or(1);
    const double last = parse_number(count.text().substr(dots == std::string::npos ? 0 : dots + 3)).value_or(first);
    return static_cast<std::size_t>(std::clamp(last - first + 1, 1.0, 1e6));
}

bool is_folder_entry(const ConfigValue& entry) {
    const auto makes_case = [&](const char* key) { return static_cast<bool>(entry[key]); };
    return entry.is_map() && std::ranges::none_of(std::array{"generate", "copy", "in"}, makes_case);
}

/// Counts the cases below a folder's entry. Those that it only includes from another are left out.
std::size_t count_described_cases(const ConfigValue& folder) {
    const ConfigValue& data = folder["data"];
    std::size_t count = 0;
    for (const ConfigValue& part : data.is_list() ? data.items() : std::vector{data}) {
        for (const ConfigValue& entry : part.entries()) {
            if (is_folder_entry(entry)) {
                count += count_described_cases(entry);
            } else {
                count += cases_of_entry(entry);
            }
        }
    }
    return count;
}

}  // namespace

void compare_with_generators_yaml(Problem& problem) {
    const fs::path file = problem.origin.folder / "generators/generators.yaml";
    if (!is_there(file)) return;
    const std::string mend = fmt::format("judge does not run {}; `bt generate` makes its cases", file);
    try {
        const ConfigValue recipe = ConfigValue::load(file);
        for (const std::string top : {"sample", "secret"}) {
            const std::size_t described = count_described_cases(recipe["data"][top]);
            const Group* const group = find_group(problem.root, top);
            std::set<fs::path> stored;
            for (const Case* test : group != nullptr ? cases_in(*group, problem.order) : std::vector<const Case*>()) {
                // A link to another group's case is included from there, and one within its folder is a copy.
                const fs::path input = test->input;
                const bool is_included = fs::is_symlink(input) && fs::read_symlink(input).has_parent_path();
                if (!is_included && is_there(input)) stored.insert(input);
            }
            if (stored.size() >= described || !problem.missing_cases.empty()) continue;
            problem.missing_cases =
                fmt::format("data/{} has {} of its {}: {}", top, stored.size(), counted(described, "case"), mend);
        }
    } catch (const Error& fault) {
        problem.missing_cases = fmt::format("its cases may not be all ({}): {}", fault.what(), mend);
    }
    problem.notes.insert(problem.notes.begin(), problem.missing_cases.empty()
                                                    ? mend + ", and as many are stored as it describes"
                                                    : problem.missing_cases);
}

}  // namespace judge
