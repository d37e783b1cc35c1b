#include "jobs/diff/outputs.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "corpus/data_producer.h"
#include "evaluate/evaluator.h"

namespace judge {
namespace {

constexpr std::size_t kMostDifferencesKept = 100;

/// The case with what `old` prints as its answer. Nothing, and a note, if it fails this time.
std::optional<Case> answered_by(const DataProducer& old, Case test, Worker& worker, Observer& observer) {
    const CleanFile input = open_case_file(test.input, worker.private_folder() / "input", observer);
    test.answer = worker.private_folder() / "old output";
    PendingFile output(test.answer);
    if (const auto failure = old.failure_of_run(
            worker, test.settings->solution_arguments, input.path, [&] { return output.restart(); },
            test.settings->files)) {
        observer.note("old output", fmt::format("the outputs on {} are not compared: {}", test.name, *failure));
        return std::nullopt;
    }
    output.commit();
    return test;
}

}  // namespace

void compare_outputs(const JobContext& context, const PreparedProblem& prepared, const fs::path& old_source,
                     const Program& current, DiffResult& diff) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < diff.after.cases.size(); ++i) {
        if (diff.before.cases[i].verdict == Verdict::UNCHECKED && diff.after.cases[i].verdict == Verdict::UNCHECKED)
            open.push_back(i);
    }
    if (open.empty()) return;
    const DataProducer old = DataProducer::reference(context.toolchain, *prepared.problem, old_source);
    PreparedProblem without_checkers = prepared;
    without_checkers.jury.checkers.clear();
    const Evaluator compared(without_checkers, current, context.observer);
    const Evaluator checked(prepared, current, context.observer);
    std::mutex mutex;
    std::vector<std::size_t>& changed = diff.changed_outputs;
    context.for_each("comparing outputs", open.size(), [&](std::size_t place, Worker& worker) {
        const std::size_t index = open[place];
        const std::optional<Case> test = answered_by(old, *prepared.cases[index], worker, context.observer);
        if (!test) return true;
        CaseResult result = compared.judge(worker, *test).result;
        // A checker has a say only in whether two different outputs are equally good.
        if (result.verdict == Verdict::WA && !prepared.jury.checkers.empty() &&
            checked.judge(worker, *test).result.verdict == Verdict::AC)
            result.verdict = Verdict::AC;

        const std::lock_guard lock(mutex);
        if (result.verdict == Verdict::AC) {
            ++diff.same_outputs;
            return true;
        }
        if (result.verdict == Verdict::WA) {
            result.verdict = Verdict::UNCHECKED;
            result.message.insert(0, "differs from the old output: ");
            changed.insert(std::ranges::lower_bound(changed, index), index);
            if (changed.size() > kMostDifferencesKept && index != changed.front()) result.evidence.reset();
        }
        diff.after.cases[index] = std::move(result);
        return true;
    });
}

}  // namespace judge
