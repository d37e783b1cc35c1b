#include "package/formats/formats.h"

#include <algorithm>
#include <array>

#include "base/paths.h"

namespace judge {
namespace {

struct Format {
    const char* file;
    /// With one of these beside the file, the folder is that tool's. None for a format that is no other tool's.
    std::array<const char*, 2> signs;
    void (*read)(const fs::path&, Description&);
};

/// Later ones win.
constexpr std::array<Format, 6> kFormats{{{"problem.xml", {"."}, read_polygon},
                                          {"info.toml", {"in", "gen"}, read_library_checker},
                                          {"task.yaml.orig", {"input", "gen"}, read_task_maker},
                                          {"task.yaml", {"input", "gen"}, read_cms},
                                          {kCphSettings, {}, read_cph},
                                          {kJudgeYaml, {}, read_judge_yaml}}};

}  // namespace

bool is_described(const fs::path& folder) {
    const auto has = [&](const char* name) { return name != nullptr && is_there(folder / name); };
    return std::ranges::any_of(kFormats, [&](const Format& format) {
        return format.signs[0] != nullptr && has(format.file) && std::ranges::any_of(format.signs, has);
    });
}

bool has_description(const fs::path& folder) {
    return is_described(folder) || is_there(folder / kCphSettings) ||
           (is_there(folder / kJudgeYaml) && !is_there(folder / "problem.yaml"));
}

Description read_descriptions(const fs::path& folder) {
    Description description;
    Problem& problem = description.problem;
    for (const Format& format : kFormats) {
        const fs::path& file = problem.origin.config_files.emplace_back(folder / format.file);
        if (is_there(file)) format.read(file, description);
    }
    const DomjudgeFiles domjudge = read_domjudge(folder);
    if (domjudge.time_limit) problem.limits.time = domjudge.time_limit;
    if (const auto missing = domjudge.missing_program();
        missing && !problem.programs.interactor && problem.programs.checkers.empty())
        problem.notes.push_back(*missing + "; it is not used unless you pass it as --checker or --interactor");
    if (problem.programs.interactor) problem.task.type = TaskType::interactive;
    return description;
}

std::vector<fs::path> testlib_folders(const fs::path& problem) {
    std::vector<fs::path> folders;
    for (const fs::path& folder : {problem, problem / "files", problem / "../../common"}) {
        if (is_there(folder / "testlib.h")) folders.push_back(folder.lexically_normal());
    }
    return folders;
}

Duration seconds_in(const ConfigValue& value) {
    return from_seconds(value.number(kLeastSeconds, kMostSeconds));
}

Bytes mebibytes_in(const ConfigValue& value) {
    return mebibytes(value.number(1, kMostMebibytes));
}

}  // namespace judge
