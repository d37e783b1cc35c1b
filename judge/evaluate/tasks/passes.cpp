#include <algorithm>

#include "evaluate/tasks/task.h"

namespace judge {
namespace {

Ruling too_many_passes(std::size_t most) {
    if (most > 1) {
        return {Verdict::JE, fmt::format("the output validator asks for more than {} passes", most),
                "if it needs more, set limits: validation_passes in problem.yaml"};
    }
    return {Verdict::JE, "the output validator writes nextpass.in, but this problem has only one pass",
            "a package with several says `type: multi-pass` in problem.yaml"};
}

}  // namespace

TaskResult run_passes(CaseRun& run) {
    const std::size_t most = run.prepared.problem->task.most_passes;
    launcher::Report peak;
    Credit earlier;
    for (std::size_t pass = 1;; ++pass) {
        TaskResult result = run_pass(run);
        // Each pass is held to the limits on its own, so the case has the figures of the most demanding one.
        Outcome& outcome = result.outcome;
        outcome.cpu = peak.cpu = std::max(peak.cpu, outcome.cpu);
        outcome.wall = peak.wall = std::max(peak.wall, outcome.wall);
        outcome.memory = peak.memory = std::max(peak.memory, outcome.memory);

        Ruling& ruling = result.ruling;
        // The files of an earlier pass are still there, and are no part of a rejection.
        if (ruling.verdict == Verdict::WA && ruling.credit == earlier) ruling.credit = {};
        earlier = ruling.credit;
        if (most > 1 && ruling.verdict != Verdict::AC) ruling.message.insert(0, fmt::format("pass {}: ", pass));
        if (ruling.asks_for_pass && pass == most) ruling = too_many_passes(most);
        if (!ruling.asks_for_pass) return result;

        const fs::path input = run.worker.private_folder() / "pass.in";
        run.feedback = run.worker.private_folder() / "feedback";
        take_next_pass(run.worker.runner(), input, run.feedback);
        run.input = {open_to_read(input), input};
        if (run.dialogue) run.dialogue("---\n");
    }
}

}  // namespace judge
