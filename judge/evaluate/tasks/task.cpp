#include "evaluate/tasks/task.h"

#include <algorithm>
#include <utility>

#include "base/escape.h"
#include "evaluate/examples/example_session.h"
#include "evaluate/margins.h"
#include "evaluate/working_folder.h"

namespace judge {
namespace {

constexpr const char* kNoFileWriting = "which is refused unless problem.yaml says `allow_file_writing: true`";

TaskResult run_by_type(TaskType type, const CaseRun& run) {
    switch (type) {
        case TaskType::batch:
            return run_batch(run);
        case TaskType::interactive:
            return run.prepared.jury.has_testing_tool() ? run_under_testing_tool(run) : run_interactive(run);
        case TaskType::communication:
            return run_with_manager(run);
        case TaskType::examples:
            return run.examples->run_case(run, true);
    }
    throw Error("unknown task type");
}

}  // namespace

std::optional<CleanFile> CaseRun::open_answer() const {
    if (test.answer.empty() && prepared.problem->task.has_answers()) return std::nullopt;
    if (test.answer.empty()) {
        const fs::path empty = worker.private_folder() / "no-answer";
        write_file(empty, "");
        return CleanFile{open_to_read(empty), empty};
    }
    return prepared.open(test.answer, worker.private_folder() / "answer", observer);
}

CaseFiles CaseRun::files_for_jury(const CleanFile& answer, const std::string& output) const {
    return {input.path, answer.path, output, prepared.files_for_jury(solution), feedback};
}

std::optional<Ruling> CaseRun::rule_on_solution(const Outcome& outcome) const {
    const Problem& problem = *prepared.problem;
    if (!is_clear_of_limits(outcome, limits)) ++worker.runner().runs_near_a_limit;
    const Bytes written{outcome.in_files.count - std::min(outcome.in_files, command.provided).count};
    const Bytes total{outcome.printed.count + written.count};
    if (problem.limits.counts_all_output && !solution.mode.sanitized && total > limits.output &&
        outcome.ending != Ending::output_limit) {
        return Ruling{Verdict::OLE, fmt::format("wrote more than the output limit of {}", describe(limits.output)),
                      "in this package, stderr and files count too"};
    }
    // Without containment nothing stops it from writing, so it is judged by the files that it has left.
    if (written > Bytes() && !command.may_write_files)
        return Ruling{Verdict::RTE, fmt::format("wrote files, {}", kNoFileWriting)};
    std::optional<Ruling> ruling = rule_on_run(outcome, limits, solution.ran_out_of_memory(outcome));
    if (ruling && outcome.ending == Ending::not_started)
        ruling->message.insert(0, shown(command.arguments.front()) + ' ');
    return ruling;
}

void fill_working_folder(CaseRun& run) {
    ProgramRunner& runner = run.worker.runner();
    const fs::path& files = run.test.settings->files;
    const bool has_links = run.solution.mode.local && !run.files.reopened.empty();
    if (has_links) runner.fresh_scratch(Role::solution);
    run.command.provided =
        fill_working_folder(runner, Role::solution, run.solution, {files, {}, run.files.named, run.input.path});
    if (has_links) link_reopened_outputs(run.files.reopened, runner.scratch(Role::solution));
    if (!files.empty()) start_from_working_folder(run.solution, runner.scratch(Role::solution), run.command);
}

TaskResult run_pass(CaseRun& run) {
    fill_working_folder(run);
    TaskResult result = run_by_type(run.prepared.problem->task.type, run);
    result.ruling = allowing_for_obstacle(std::move(result.ruling), result.outcome);
    if (const std::string file = result.outcome.unwritten.data(); !file.empty()) {
        const std::string attempt = fmt::format("tried to write {}, {}", printable(file), kNoFileWriting);
        if (result.ruling.verdict == Verdict::AC) {
            const std::string name = shown(run.solution.source);
            run.observer.note("file writing " + name, name + ' ' + attempt);
        } else {
            result.ruling.message += "; it " + attempt;
            if (result.ruling.verdict == Verdict::RTE) result.ruling.hint.clear();
        }
    }
    return result;
}

}  // namespace judge
