#include "package/formats/cms/cms.h"

#include <algorithm>
#include <set>

#include "base/encoding.h"
#include "base/paths.h"

namespace judge {
namespace {

constexpr const char* kTaskMakerFile = "task.yaml.orig";

void refuse_other_task_types(const fs::path& folder, const ConfigValue& task) {
    if (task["output_only"] && task["output_only"].boolean())
        task["output_only"].fail("this is an output-only task, a kind that judge cannot run");
    if (const ConfigValue& some = task["output_only_testcases"]; some && !some.text().empty())
        some.fail("this task has output-only cases, a kind that judge cannot run");
    if (const auto program = cms_program(folder, {"check/manager", "cor/manager", "check/controller"}))
        throw Error("{} makes this a task with a manager, a kind that judge cannot run", *program);
}

fs::path stored_cms_file(const fs::path& folder, const char* kind, std::size_t number) {
    return folder / kind / fmt::format("{}{}.txt", kind, number);
}

/// Returns 0 if no file states the count and the inputs are not simply numbered from 0.
std::size_t count_of_cases(const fs::path& folder, const ConfigValue& task, const CmsScript& script, Problem& problem) {
    if (const ConfigValue& setting = task["n_input"]) {
        const auto stated = static_cast<std::size_t>(setting.whole_number(0, kMostListedCases));
        if (script.file.empty() || stated == script.inputs.size() || states_scoring(task, script)) return stated;
        problem.faults.push_back(fmt::format("{}: n_input is {}, but {} has {}", setting.place(), stated, script.file,
                                             counted(script.inputs.size(), "case")));
        return std::max(stated, script.inputs.size());
    }
    if (!script.inputs.empty()) return script.inputs.size();
    std::size_t count = 0;
    while (is_there(stored_cms_file(folder, "input", count))) ++count;
    return count == list_folder(folder / "input").size() ? count : 0;
}

/// A case lies in the first subtask that has it, unless the script lists it under a later subtask that has it too.
std::vector<std::optional<std::size_t>> homes_of_cases(const std::vector<CmsSubtask>& subtasks,
                                                       const std::vector<CmsSubtask>& in_script, std::size_t count) {
    std::vector<std::optional<std::size_t>> homes(count);
    for (std::size_t index = 0; index < subtasks.size(); ++index) {
        for (const std::size_t number : subtasks[index].cases) {
            if (!homes[number] ||
                (index < in_script.size() && std::ranges::binary_search(in_script[index].cases, number)))
                homes[number] = index;
        }
    }
    return homes;
}

/// The validator is given the input's path and the subtask's number, from 1.
SharedSettings settings_in_subtask(const CmsScript& script, std::size_t index, const Problem& problem) {
    if (script.validator.empty()) return problem.root.settings;
    CaseSettings settings = *problem.root.settings;
    Strings& arguments = settings.validator_arguments[script.validator.filename()];
    if (index < script.subtasks.size()) arguments = script.subtasks[index].validator_arguments;
    if (arguments.empty()) arguments = {kValidatorsInput, std::to_string(index + 1)};
    return std::make_shared<const CaseSettings>(std::move(settings));
}

void list_cms_cases(const fs::path& folder, const CmsScript& script, const CmsScoring& scoring, std::size_t count,
                    Description& description) {
    Group& root = description.listed;
    const Problem& problem = description.problem;
    root.scoring = scoring.root;
    const std::vector<std::optional<std::size_t>> homes = homes_of_cases(scoring.subtasks, script.subtasks, count);
    for (std::size_t index = 0; index < scoring.subtasks.size(); ++index) {
        const CmsSubtask& subtask = scoring.subtasks[index];
        Scoring own{.aggregation = scoring.aggregation, .max_score = subtask.points, .threshold = subtask.threshold};
        for (const std::size_t number : std::set(subtask.cases.begin(), subtask.cases.end())) {
            if (homes[number] != index) own.shared_cases.push_back(std::to_string(number));
        }
        root.groups.push_back({subtask.name, settings_in_subtask(script, index, problem), {}, {}, std::move(own)});
    }
    std::vector<SharedSettings> settings(count);
    for (std::size_t index = 0; index < script.subtasks.size(); ++index) {
        const SharedSettings own = settings_in_subtask(script, index, problem);
        for (const std::size_t number : script.subtasks[index].cases) {
            if (number < count) settings[number] = own;
        }
    }
    const SharedSettings in_no_subtask = settings_in_subtask(script, 0, problem);
    for (std::size_t number = 0; number < count; ++number) {
        const std::optional<std::size_t>& home = homes[number];
        Group& group = home ? root.groups[*home] : root;
        if (!settings[number]) settings[number] = home ? group.settings : in_no_subtask;
        const std::string name = std::to_string(number);
        group.cases.push_back({name, stored_cms_file(folder, "input", number),
                               stored_cms_file(folder, "output", number), settings[number]});
        if (number < script.inputs.size()) description.sources[name] = script.inputs[number];
    }
    std::erase_if(root.groups,
                  [](const Group& group) { return group.cases.empty() && group.scoring.value().shared_cases.empty(); });
}

/// cmsMake starts a generator in the task's folder, and task-maker beside a copy of the constraints.
std::map<std::string, fs::path> files_for_generators(const fs::path& folder, const CmsScript& script) {
    std::set<fs::path> others{folder / "gen/GEN", script.file, script.validator};
    for (const InputSource& source : script.inputs) others.insert({source.file, source.call.generator});
    std::map<std::string, fs::path> files;
    for (const std::string& name : list_files_below(folder / "gen")) {
        const fs::path file = folder / "gen" / name;
        if (others.contains(file) || !fs::is_regular_file(file)) continue;
        files["gen/" + name] = file;
        if (name == "constraints.yaml" || name == "limiti.yaml") files[name] = file;
    }
    return files;
}

void read_cms_task(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const fs::path folder = file.parent_path();
    const bool is_task_makers = file.filename() == kTaskMakerFile;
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
        problem.task.named_files = {plain_file_name(task["infile"], is_task_makers ? "" : "input.txt"),
                                    plain_file_name(task["outfile"], is_task_makers ? "" : "output.txt")};
    }
    if (!is_task) return;

    problem.root.settings = std::make_shared<const CaseSettings>(CaseSettings{.comparison = {Spacing::lines}});
    const CmsScript script = read_cms_script(folder);
    problem.origin.config_files.insert(problem.origin.config_files.end(),
                                       {folder / "gen/GEN", folder / "gen/cases.gen"});
    problem.setter_notes = problem.setter_notes + script.setter_notes;
    if (!script.validator.empty()) {
        problem.programs.validators = {{script.validator, Convention::cms}};
        problem.root.settings = settings_in_subtask(script, std::max(script.subtasks.size(), 1UL) - 1, problem);
    }
    description.how_to_complete = "make them with task-maker or cmsMake";
    const std::size_t count = count_of_cases(folder, task, script, problem);
    if (count == 0 && !is_there(folder / "input"))
        throw Error("{} has no input/, and {}; {}", folder,
                    script.file.empty() ? "no gen/GEN" : fmt::format("no line of {} makes a case", script.file),
                    description.how_to_complete);
    if (const ConfigValue& type = task["score_type"]; type && !is_task_makers && !states_scoring(task, script))
        problem.notes.push_back(fmt::format(
            "{}: passed over score_type, as CMS does unless score_type_parameters and n_input are given too",
            type.place()));

    const CmsScoring scoring = count > 0 ? read_cms_scoring(task, is_task_makers, script, count) : CmsScoring();
    if (count > 0) list_cms_cases(folder, script, scoring, count, description);
    if (count == 0) problem.notes.push_back(fmt::format("{} is not scored: it needs n_input or gen/GEN", folder));
    read_cms_solutions(folder, scoring.subtasks, problem);
    problem.recipe = {.generator_files = files_for_generators(folder, script), .own_command = "task-maker or cmsMake"};
}

/// task-maker writes task.yaml from the other file, unless someone has taken its mark out.
bool is_made_from_original(const fs::path& folder) {
    const fs::path made = folder / "task.yaml";
    return is_there(folder / kTaskMakerFile) &&
           (!is_there(made) || contains(read_text(made, mebibytes(1)), "tm-allow-delete"));
}

}  // namespace

void read_cms(const fs::path& file, Description& description) {
    if ((file.filename() == kTaskMakerFile) == is_made_from_original(file.parent_path()))
        read_cms_task(file, description);
}

void read_task_toml(const fs::path& file, Description& /*description*/) {
    const fs::path folder = file.parent_path();
    if (is_there(folder / "gen") && !is_there(folder / "input") && !is_there(folder / "task.yaml"))
        throw Error("{} has no input/, and judge does not run the recipe of a task.toml; task-maker makes its cases",
                    folder);
}

}  // namespace judge
