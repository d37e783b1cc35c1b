// BAPCtools makes all of a package's cases from generators/generators.yaml, and many packages store only some.
#include <algorithm>
#include <set>

#include "base/encoding.h"
#include "base/paths.h"
#include "package/formats/icpc/icpc.h"
#include "toolchain/staging.h"

namespace judge {
namespace {

/// Returns how many cases an entry makes. Its `count` is a number, a list, or a range such as 1..=3.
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

class RecipeReader {
public:
    explicit RecipeReader(GeneratorsYaml& recipe) : recipe_(recipe) {}

    /// Returns the entries for cases in the folder and below it.
    std::set<const ConfigValue*> read_folder(const ConfigValue& folder, const fs::path& name) {
        for (const char* file : {"testdata.yaml", "test_group.yaml"}) {
            if (folder[file]) recipe_.group_files[name] = folder[file];
        }
        const ConfigValue& data = folder["data"];
        std::vector<const ConfigValue*> folders;
        std::set<const ConfigValue*> cases;
        const auto sort_out = [&](const ConfigValue& part) {
            for (const ConfigValue& entry : part.entries()) {
                if (is_folder_entry(entry)) {
                    folders.push_back(&entry);
                } else {
                    cases.insert(&entry);
                    by_key_[entry.key()] = {&entry};
                }
            }
        };
        if (!data.is_list()) sort_out(data);
        if (data.is_list()) std::ranges::for_each(data.items(), sort_out);
        for (const fs::path key : folder["include"].words()) {
            const std::set<const ConfigValue*>& included = by_key_[key.filename()];
            cases.insert(included.begin(), included.end());
        }
        for (const ConfigValue* entry : cases) recipe_.cases[name][entry->key()] += cases_of_entry(*entry);

        std::size_t number = 0;
        for (const ConfigValue* inner : folders) {
            const std::string& key = inner->key();
            const std::set<const ConfigValue*> below =
                read_folder(*inner, name / (data.is_list() ? numbered_name(key, ++number, folders.size()) : key));
            by_key_[key] = below;
            cases.insert(below.begin(), below.end());
        }
        return cases;
    }

private:
    GeneratorsYaml& recipe_;
    std::map<std::string, std::set<const ConfigValue*>> by_key_;  ///< In `include`, each name stands for these entries.
};

/// Strips the number that a `count` adds: "random-07" and "random--1" both give "random".
std::string without_count(std::string name) {
    name.erase(name.find_last_not_of("0123456789") + 1);
    return name.erase(name.find_last_not_of('-') + 1);
}

/// Says how many of a folder's cases are stored, or returns an empty text if all are. A case's name is its key, with a
/// number before it in a list, and one after it for a `count`.
std::string missing_in_folder(const Problem& problem, const std::string& folder,
                              const std::map<std::string, std::size_t>& described) {
    std::map<std::string, std::size_t, std::less<>> stored;
    const Group* const group = find_group(problem.root, folder);
    for (std::size_t i = 0; group != nullptr && i < group->cases.size(); ++i) {
        const std::string name = fs::path(group->cases[i].name).filename();
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        const std::string unnumbered = name.substr(digits > 0 ? std::min(digits + 1, name.size()) : 0);
        for (const std::string& key : {name, unnumbered, without_count(name), without_count(unnumbered)}) {
            if (!described.contains(key) || stored[key] == described.at(key)) continue;
            ++stored[key];
            break;
        }
    }
    std::size_t have = 0;
    std::size_t need = 0;
    for (const auto& [key, count] : described) {
        have += stored[key];
        need += count;
    }
    return have == need ? "" : fmt::format("data/{} has {} of its {}", folder, have, counted(need, "case"));
}

}  // namespace

GeneratorsYaml read_generators_yaml(Problem& problem) {
    const fs::path file = problem.origin.folder / "generators/generators.yaml";
    if (!is_there(file)) return {};
    problem.origin.config_files.push_back(file);
    try {
        GeneratorsYaml recipe{file};
        const std::string text = with_constants(read_text(file, mebibytes(1)), problem.metadata.constants);
        RecipeReader(recipe).read_folder(ConfigValue::parse(text, file), "");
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
    for (const auto& [folder, described] : recipe.cases) {
        if ((!is_within(folder, "sample") && !is_within(folder, "secret")) || !problem.missing_cases.empty()) continue;
        if (const std::string missing = missing_in_folder(problem, folder, described); !missing.empty())
            problem.missing_cases = fmt::format("{}: {}", missing, mend);
    }
    problem.notes.insert(problem.notes.begin(), problem.missing_cases.empty()
                                                    ? mend + ", and all that it describes are stored"
                                                    : problem.missing_cases);
}

}  // namespace judge
