#include "jobs/mutate/mutant_tester.h"

#include <algorithm>

#include "evaluate/served_runs.h"
#include "jobs/mutate/instrumenting.h"
#include "jobs/mutate/screening.h"
#include "jobs/stress/same_failure.h"
#include "jobs/stress/stopwatch.h"

namespace judge {
namespace {

constexpr Duration kShrinkingTime = std::chrono::seconds(3);
/// A screening that passes fewer inputs was not worth its start. A mutant with other right outputs has many such.
constexpr std::size_t kFewestWorthScreening = 3;
constexpr std::size_t kFirstScreened = 20;
constexpr int kMostVainScreenings = 3;

}  // namespace

MutantTester::MutantTester(const InputTester& tester, const MutantBuilder& builder, const Reach& reach,
                           const std::string& source, const std::vector<CaseResult>& of_reference,
                           std::span<const Trial> trials, Duration search_time)
    : tester_(tester),
      builder_(builder),
      reach_(reach),
      source_(source),
      corpus_(trials.first(of_reference.size())),
      new_cases_(trials.subspan(of_reference.size())),
      search_time_(search_time) {
    for (const CaseResult& result : of_reference) {
        if (const auto worth = worths_.find(result.name); worth != worths_.end())
            best_scores_[result.name] = score_of(result, worth->second);
    }
}

void MutantTester::test(Mutant& mutant, const std::optional<MutantBuilder::Switched>& switched, Worker& worker) {
    const std::optional<std::size_t> first_new_case = reach_.is_known() ? test_quickly(mutant, switched, worker) : 0;
    if (first_new_case) test_alone(mutant, *first_new_case, worker);
}

std::optional<std::size_t> MutantTester::test_quickly(Mutant& mutant,
                                                      const std::optional<MutantBuilder::Switched>& switched,
                                                      Worker& worker) {
    const std::string text = mutant.mutation.applied_to(source_);
    const MutantBuilder::Built built =
        switched ? switched->program : builder_.build(builder_.is_c() ? with_runtime(text) : text);
    mutant.status = MutantStatus::not_compiled;
    if (!built) return std::nullopt;
    Program program = *built;
    if (switched) program.environment.push_back(fmt::format("JUDGE_MUTANT={}", switched->number));
    const Evaluator solution(prepared_, program, observer_);
    const Subject subject{solution, worker, &mutant.mutation};

    if (const std::optional<Failure> failure = first_failure(subject, corpus_)) {
        if (failure->result.verdict == Verdict::JE || (switched && !is_mutants_own(*failure, *built, worker))) return 0;
        mutant.status = MutantStatus::caught;
        return std::nullopt;
    }
    if (first_failure(subject, proofs_as_trials())) return 0;
    if (const std::optional<Failure> failure = first_failure(subject, new_cases_))
        return failure->trial - new_cases_.data();
    mutant.status = MutantStatus::survived;
    return std::nullopt;
}

void MutantTester::test_alone(Mutant& mutant, std::size_t first_new_case, Worker& worker) {
    const MutantBuilder::Built built = builder_.build(mutant.mutation.applied_to(source_));
    mutant.status = MutantStatus::not_compiled;
    if (!built) return;
    const Evaluator solution(prepared_, *built, observer_);
    const Subject subject{solution, worker};

    std::optional<Failure> failure = first_failure(subject, corpus_);
    const std::vector<Trial> earlier_proofs = proofs_as_trials();
    if (!failure) failure = first_failure(subject, earlier_proofs);
    const bool needs_shrinking = !failure;
    if (!failure) failure = first_failure(subject, new_cases_.subspan(first_new_case));

    if (!failure) {
        mutant.status = MutantStatus::survived;
    } else if (const Case* stored = failure->trial->stored; failure->result.verdict == Verdict::JE) {
        mutant.status = MutantStatus::judge_error;
        mutant.fault =
            fmt::format("on {}, {}", stored != nullptr ? stored->name : "a new input", failure->result.message);
    } else if (stored != nullptr) {
        mutant.status = MutantStatus::caught;
    } else {
        mutant.status = MutantStatus::hole;
        mutant.proof =
            needs_shrinking ? shrunk(subject, *failure) : Counterexample{*failure->trial->made, failure->result};
    }
}

std::optional<MutantTester::Failure> MutantTester::first_failure(const Subject& subject,
                                                                 std::span<const Trial> trials) {
    std::vector<const Trial*> needed;
    for (const Trial& trial : trials) {
        if (subject.shortened == nullptr || reach_.may_affect(*subject.shortened, trial)) needed.push_back(&trial);
    }
    Worker& worker = subject.worker;
    const bool has_budget = !trials.empty() && !new_cases_.empty() && &trials.back() == &new_cases_.back();
    int vain_screenings = subject.shortened != nullptr ? 0 : kMostVainScreenings;
    Stopwatch stopwatch(worker.runner().pauses());
    for (std::size_t i = 0; i < needed.size(); ++i) {
        if (has_budget && stopwatch.read(worker.runner().pauses()) > search_time_) {
            const std::scoped_lock lock(mutex_);
            fewest_tried_ = std::min(fewest_tried_, static_cast<std::size_t>(needed[i] - new_cases_.data()));
            break;
        }
        // Most mutants fail on the first input, whichever it is.
        if (i > 0 && needed[i]->screened && vain_screenings < kMostVainScreenings) {
            // It runs on past a wrong output, so it is given more as it proves itself.
            const std::size_t count = std::min(needed.size() - i, kFirstScreened + 8 * i);
            const std::size_t passed =
                count_passed(worker, prepared_, subject.solution.solution(), std::span(needed).subspan(i, count));
            i += passed;
            if (i == needed.size()) break;
            if (passed < kFewestWorthScreening && needed[i]->screened) ++vain_screenings;
        }
        std::optional<Failure> failure;
        const auto fails = [&] {
            failure = failure_on(subject, *needed[i]);
            return failure.has_value();
        };
        if (subject.shortened != nullptr ? find_with_servers(worker, observer_, fails) : fails()) return failure;
    }
    return std::nullopt;
}

std::optional<MutantTester::Failure> MutantTester::failure_on(const Subject& subject, const Trial& trial) const {
    if (trial.made != nullptr) {
        const auto judge = [&] { return tester_.judge(subject.worker, subject.solution, *trial.made); };
        CaseResult result = judge();
        // A change that leads to undefined behaviour may fail only now and then, which would prove nothing.
        const bool needs_repeating = subject.shortened == nullptr && result.verdict != Verdict::JE;
        if (!result.failed() || (needs_repeating && judge().verdict != result.verdict)) return std::nullopt;
        return Failure{&trial, std::move(result)};
    }
    CaseResult result = subject.solution.judge(subject.worker, *trial.stored).result;
    bool loses_points = false;
    if (const auto worth = worths_.find(result.name); worth != worths_.end()) {
        result = with_credit_checked(std::move(result), worth->second);
        loses_points = is_worse_score(score_of(result, worth->second), best_scores_.at(result.name),
                                      prepared_.problem->root.scoring.value());
    }
    if (!result.failed() && !loses_points) return std::nullopt;
    return Failure{&trial, std::move(result)};
}

bool MutantTester::is_mutants_own(const Failure& failure, const Program& together, Worker& worker) const {
    const Evaluator reference(prepared_, together, observer_);
    if (!failure.result.exceeds_a_limit()) return !failure_on({reference, worker}, *failure.trial);
    const CaseResult result = reference.judge(worker, *failure.trial->stored).result;
    const Limits limits = reference.limits_on(*failure.trial->stored);
    return !result.failed() && 4 * result.cpu < limits.cpu && 4 * result.memory.count < limits.memory.count;
}

Counterexample MutantTester::shrunk(const Subject& subject, Failure failure) {
    Counterexample example{*failure.trial->made, std::move(failure.result)};
    SameFailure({tester_, subject.solution}, subject.worker, example)
        .reduce(example, tester_.shrink_guide(), kShrinkingTime);
    // A case that may be saved has to be one that the reference passes within the problem's limits.
    if (const CaseResult own = tester_.judge_reference(subject.worker, example.text_case, prepared_.limits);
        own.failed()) {
        throw Error("the reference {} itself gets {} ({}) on this input:\n{}", builder_.reference(),
                    name_of(own.verdict), own.message, example.text_case.input.substr(0, 1000));
    }
    const std::scoped_lock lock(mutex_);
    proofs_.push_back(example.text_case);
    return example;
}

std::vector<Trial> MutantTester::proofs_as_trials() const {
    const std::scoped_lock lock(mutex_);
    std::vector<Trial> trials;
    for (const TextCase& proof : proofs_) trials.push_back({.made = &proof});
    return trials;
}

}  // namespace judge
