// BAPCtools makes all of a package's cases from generators/generators.yaml, and many packages store only some.
#include <algorithm>

#include "base/encoding.h"
#include "base/paths.h"
#include "package/formats/icpc.h"
#include "toolchain/staging.h"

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

/// In a list, folders are numbered, as in "01-small".
std::string numbered_name(const std::string& key, std::size_t number, std::size_t count) {
    return fmt::format("{:0{}}{}{}", number, std::to_string(count).size(), key.empty() ? "" : "-", key);
}

/// Cases that a folder only includes from another are not counted.
void read_described_folder(const ConfigValue& folder, const fs::path& name, GeneratorsYaml& recipe) {
    for (const char* file : {"testdata.yaml", "test_group.yaml"}) {
        if (folder[file]) recipe.group_files[name] = folder[file];
    }
    const ConfigValue& data = folder["data"];
    std::vector<const ConfigValue*> folders;
    const auto sort_out = [&](const ConfigValue& part) {
        for (const ConfigValue& entry : part.entries()) {
            if (is_folder_entry(entry)) {
                folders.push_back(&entry);
            } else if (!name.empty()) {
                recipe.case_counts[*name.begin()] += cases_of_entry(entry);
            }
        }
    };
    if (!data.is_list()) sort_out(data);
    if (data.is_list()) std::ranges::for_each(data.items(), sort_out);
    std::size_t number = 0;
    for (const ConfigValue* inner : folders) {
        const std::string own = data.is_list() ? numbered_name(inner->key(), ++number, folders.size()) : inner->key();
        read_described_folder(*inner, name / own, recipe);
    }
}

std::size_t count_stored_cases(const Problem& problem, const std::string& top) {
    const Group* const group = find_group(problem.root, top);
    if (group == nullptr) return 0;
    return static_cast<std::size_t>(std::ranges::count_if(cases_in(*group, problem.order), [](const Case* test) {
        // A link to another group's case is included from there, and one within its folder is a copy.
        const fs::path input = test->input;
        return is_there(input) && !(fs::is_symlink(input) && fs::read_symlink(input).has_parent_path());
    }));
}

}  // namespace

GeneratorsYaml read_generators_yaml(Problem& problem) {
    const fs::path file = problem.origin.folder / "generators/generators.yaml";
    if (!is_there(file)) return {};
    problem.origin.config_files.push_back(file);
    try {
        GeneratorsYaml recipe{file};
        const std::string text = with_constants(read_text(file, mebibytes(1)), problem.metadata.constants);
        read_described_folder(ConfigValue::parse(text, file), "", recipe);
        return recipe;
    } catch (const Error& fault) {
        return {.file = file, .fault = fault.what()};
    }
}

void compare_with_generators_yaml(const GeneratorsYaml& recipe, Problem& problem) {
    if (recipe.file.empty()) return;
    const std::string mend = fmt::format("judge does not run {}; `bt generate` makes its cases", recipe.file);
    if (!recipe.fault.empty())
        problem.missing_cases = fmt::format("its cases may not be all ({}): {}", recipe.fault, mend);
    for (const auto& [top, described] : recipe.case_counts) {
        if ((top != "sample" && top != "secret") || !problem.missing_cases.empty()) continue;
        if (const std::size_t stored = count_stored_cases(problem, top); stored < described)
            problem.missing_cases =
                fmt::format("data/{} has {} of its {}: {}", top, stored, counted(described, "case"), mend);
    }
    problem.notes.insert(problem.notes.begin(), problem.missing_cases.empty()
                                                    ? mend + ", and as many are stored as it describes"
                                                    : problem.missing_cases);
}

}  // namespace judge
