// As CMS's loader for the Italian format reads a task, and task-maker, which builds such tasks.
#include <algorithm>

#include "base/encoding.h"
#include "base/paths.h"
#include "package/formats/formats.h"

namespace judge {
namespace {

/// The first program with one of these names. CMS takes the executable, but that may have been built for another
/// machine, so its source goes first.
std::optional<fs::path> cms_program(const fs::path& task, const Strings& names) {
    for (const fs::path name : names) {
        std::vector<fs::path> found = list_folder(task / name.parent_path());
        std::erase_if(found, [&](const fs::path& file) {
            const Strings no_programs{".h", ".hpp", ".o", ".exe", ".class", ".txt", ".md"};
            return file.stem() != name.filename() || std::ranges::count(no_programs, file.extension().native()) > 0;
        });
        const auto rank = [](const fs::path& file) {
            return std::pair(file.extension() != ".cpp", !file.has_extension());
        };
        if (!found.empty()) return std::ranges::min(found, {}, rank);
    }
    return std::nullopt;
}

void refuse_other_task_types(const fs::path& folder, const ConfigValue& task) {
    if (task["output_only"] && task["output_only"].boolean())
        task["output_only"].fail("this is an output-only task, a kind that judge cannot run");
    if (const ConfigValue& some = task["output_only_testcases"]; some && !some.text().empty())
        some.fail("this task has output-only cases, a kind that judge cannot run");
    if (const auto program = cms_program(folder, {"check/manager", "cor/manager", "check/controller", "sol/grader"}))
        throw Error("{} makes this a task with a manager or a grader, a kind that judge cannot run", *program);
}

/// Each line of gen/GEN with a command, or with #COPY, makes one.
long count_of_cases(const fs::path& folder, const ConfigValue& task) {
    if (task["n_input"]) return task["n_input"].whole_number(0, kMostListedCases);
    const std::string recipe = is_there(folder / "gen/GEN") ? read_text(folder / "gen/GEN", mebibytes(1)) : "";
    return std::ranges::count_if(split(recipe, '\n'), [](std::string_view line) {
        line = trim(line);
        return line.starts_with('#') ? trim(line.substr(1)).starts_with("COPY:") : !line.empty();
    });
}

/// Only the official solution is known to be right. It may be there in several languages.
void read_cms_solutions(const fs::path& folder, Problem& problem) {
    Programs& programs = problem.programs;
    programs.reference = cms_program(folder, {"sol/solution", "sol/soluzione"}).value_or(fs::path());
    Strings others;
    for (const fs::path& source : list_folder(folder / "sol")) {
        if (!source.has_extension() || source.extension() == ".h") continue;
        if (source.stem() == programs.reference.stem()) {
            programs.variants.push_back({source.filename(), source, {all_accepted()}});
        } else {
            others.push_back(source.filename());
        }
    }
    if (!others.empty())
        problem.setter_notes.push_back(
            fmt::format("skipped {} in {}: nothing says how they should end", joined(others, ", "), folder / "sol"));
}

}  // namespace

void read_cms(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const fs::path folder = file.parent_path();
    const ConfigValue task = ConfigValue::load(file);
    refuse_other_task_types(folder, task);
    for (const char* key : {"timeout", "time_limit"}) {
        if (task[key]) problem.limits.time = seconds_in(task[key]);
    }
    for (const char* key : {"memlimit", "memory_limit"}) {
        if (task[key]) problem.limits.memory = mebibytes_in(task[key]);
    }
    if (const auto checker = cms_program(folder, {"check/checker", "cor/correttore"}))
        problem.programs.checkers = {{*checker, Convention::cms}};
    // Beside loose cases, a file of this name may be anyone's, so CMS's defaults do not apply.
    const bool is_task = is_there(folder / "input") || is_there(folder / "gen");
    if (is_task || task["infile"] || task["outfile"]) {
        problem.task.named_files = {plain_file_name(task["infile"], "input.txt"),
                                    plain_file_name(task["outfile"], "output.txt")};
    }
    if (!is_task) return;
    if (!is_there(folder / "input"))
        throw Error("{} has no input/, and judge does not run its gen/; make the cases with task-maker or cmsMake",
                    folder);

    problem.root.settings = std::make_shared<const CaseSettings>(CaseSettings{.comparison = {Spacing::lines}});

    const long count = count_of_cases(folder, task);
    for (long number = 0; number < count; ++number) {
        description.listed_cases.push_back({std::to_string(number), folder / fmt::format("input/input{}.txt", number),
                                            folder / fmt::format("output/output{}.txt", number),
                                            problem.root.settings});
    }
    problem.setter_notes.emplace_back(kScoringNote);
    read_cms_solutions(folder, problem);
}

void read_task_maker(const fs::path& file, Description& description) {
    // It makes task.yaml from this file.
    if (!is_there(file.parent_path() / "task.yaml")) read_cms(file, description);
}

}  // namespace judge
