#include "evaluate/tasks/task.h"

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
    return open_case_file(test.answer, worker.private_folder() / "answer", observer);
}

std::optional<Ruling> CaseRun::rule_on_solution(const Outcome& outcome) const {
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
