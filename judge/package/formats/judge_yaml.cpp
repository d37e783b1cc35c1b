#include <algorithm>

#include "base/paths.h"
#include "package/formats/formats.h"
#include "toolchain/source_type.h"

namespace judge {
namespace {

/// Reads the keys that any judge.yaml may have.
ConfigValue load_judge_yaml(const fs::path& file, const Strings& other_keys, Metadata& metadata) {
    ConfigValue own = ConfigValue::load(file);
    own.require_format(1);
    own.allow_only(Strings{"format", "name", "url", "site_languages"} + other_keys);
    if (own["name"]) metadata.title = own["name"].text();
    if (own["url"]) metadata.url = own["url"].text();
    metadata.site_languages = own["site_languages"].words();
    return own;
}

std::vector<fs::path> graders_named_by(const ConfigValue& setting, const fs::path& folder) {
    std::vector<fs::path> graders;
    for (const ConfigValue& item : setting.is_list() ? setting.items() : std::vector{setting}) {
        const fs::path grader = resolved(folder / item.text());
        if (!fs::is_regular_file(grader)) item.fail(fmt::format("names {}, which is no file", grader));
        if (std::ranges::any_of(graders, [&](const fs::path& other) { return are_in_one_language(grader, other); }))
            item.fail("names two graders in the same language");
        graders.push_back(grader);
    }
    return graders;
}

}  // namespace

void read_judge_yaml(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const ConfigValue own = load_judge_yaml(
        file,
        {"time_limit", "memory_limit", "input_file", "output_file", "interactive", "checker", "interactor", "grader"},
        problem.metadata);
    if (own["time_limit"]) problem.limits.time = seconds_in(own["time_limit"]);
    if (own["memory_limit"]) problem.limits.memory = mebibytes_in(own["memory_limit"]);
    if (own["input_file"] || own["output_file"])
        problem.task.named_files = {plain_file_name(own["input_file"], ""), plain_file_name(own["output_file"], "")};
    if (own["checker"]) problem.programs.checkers = {{resolved(file.parent_path() / own["checker"].text())}};
    if (own["interactor"]) problem.programs.interactor = {resolved(file.parent_path() / own["interactor"].text())};
    if (own["grader"]) {
        problem.programs.graders = graders_named_by(own["grader"], file.parent_path());
        problem.programs.graders_are_optional = false;
    }
    if (own["interactive"] && own["interactive"].boolean()) problem.task.type = TaskType::interactive;
}

void read_page_settings(const fs::path& file, Metadata& metadata) {
    if (fs::exists(file)) load_judge_yaml(file, {}, metadata);
}

}  // namespace judge
