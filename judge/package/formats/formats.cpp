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
constexpr std::array<Format, 7> kFormats{{{"problem.xml", {"."}, read_polygon},
                                          {"info.toml", {"in", "gen"}, read_library_checker},
                                          {"task.toml", {}, read_task_toml},
                                          {"task.yaml.orig", {"input", "gen"}, read_cms},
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
        const fs::path file = folder / format.file;
        problem.origin.config_files.push_back(file);
        if (is_there(file)) format.read(file, description);
    }
    if (!is_there(folder / "problem.yaml")) problem.origin.rules_file = folder / kJudgeYaml;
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

Strings split_command(std::string_view command) {
    Strings words;
    bool is_in_word = false;
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char byte = command[at];
        const bool separates = quote == 0 && is_space(byte);
        if (!separates && !is_in_word) words.emplace_back();
        is_in_word = !separates;
        if (quote != 0 && byte == quote) {
            quote = 0;
        } else if (quote == 0 && (byte == '"' || byte == '\'') &&
                   command.find(byte, at + 1) != std::string_view::npos) {
            quote = byte;
        } else if (!separates) {
            words.back() += byte;
        }
    }
    return words;
}

GeneratorCall generator_named(const std::string& text, const fs::path& folder) {
    const Strings words = is_there(folder / text) || trim(text).empty() ? Strings{text} : split_command(text);
    return {resolved(folder / with_home_folder(words.front())), {words.begin() + 1, words.end()}};
}

Duration seconds_in(const ConfigValue& value) {
    return from_seconds(value.number(kLeastSeconds, kMostSeconds));
}

Bytes mebibytes_in(const ConfigValue& value) {
    return mebibytes(value.number(1, kMostMebibytes));
}

}  // namespace judge
