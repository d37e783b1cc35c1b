#include "evaluate/tasks/task.h"

#include <algorithm>
#include <utility>

namespace judge {
namespace {

TaskResult run_by_type(TaskType type, const CaseRun& run) {
    switch (type) {
        case TaskType::batch:
            return run_batch(run);
        case TaskType::interactive:
            return run_interactive(run);
    }
    throw Error("unknown task type");
}

}  // namespace

std::optional<CleanFile> CaseRun::open_answer() const {
    if (test.answer.empty()) return std::nullopt;
    return prepared.open(test.answer, worker.private_folder() / "answer", observer);
}

std::optional<Ruling> CaseRun::rule_on_solution(const Outcome& outcome) const {
    const Problem& problem = *prepared.problem;
    const Bytes written{outcome.in_files.count - std::min(outcome.in_files, command.provided).count};
    if (written > Bytes() && !problem.task.may_write_files)
        observer.note("file writing",
                      "the solution wrote files, which a judge may not let it: allow_file_writing is off");
    const Bytes total{outcome.printed.count + written.count};
    if (problem.limits.counts_all_output && !solution.sanitized && total > limits.output &&
        outcome.ending != Ending::output_limit) {
        return Ruling{Verdict::OLE, fmt::format("wrote more than the output limit of {}", describe(limits.output)),
                      "in this package, stderr and files count too"};
    }
    std::optional<Ruling> ruling = rule_on_run(outcome, limits, solution.ran_out_of_memory(outcome));
    if (ruling && outcome.ending == Ending::not_started)
        ruling->message.insert(0, shown(command.arguments.front()) + ' ');
    return ruling;
}

TaskResult run_task(TaskType type, const CaseRun& run) {
    TaskResult result = run_by_type(type, run);
    result.ruling = allowing_for_obstacle(std::move(result.ruling), result.outcome);
    return result;
}

}  // namespace judge
