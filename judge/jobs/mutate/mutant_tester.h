#pragma once

#include <deque>
#include <mutex>

#include "jobs/mutate/reach.h"

namespace judge {

/// Gives each mutant its status. Any number of workers may use it at once.
///
/// Where the reference could be instrumented, a mutant is first tried the quick way: only on inputs that reach it, as
/// one of many in a program, screened or served. That may show it to be caught, or to survive. All else, and so every
/// hole, is decided by a program of its own, in ordinary runs on the whole corpus.
class MutantTester {
public:
    /// `of_reference` has a result for each case of the problem. `trials` are those cases, and then the new ones.
    MutantTester(const InputTester& tester, const MutantBuilder& builder, const Reach& reach, const std::string& source,
                 const std::vector<CaseResult>& of_reference, std::span<const Trial> trials, Duration search_time);

    void test(Mutant& mutant, const std::optional<MutantBuilder::Switched>& switched, Worker& worker);

    /// The shrunk inputs that show the holes so far.
    std::vector<Trial> proofs_as_trials() const;
    /// The fewest new cases that a survivor was tried on before its time ran out.
    std::size_t fewest_tried() const { return fewest_tried_; }

private:
    struct Failure {
        const Trial* trial;
        CaseResult result;
    };
    /// `shortened` is the mutant, if inputs may be left out, screened and served.
    struct Subject {
        const Evaluator& solution;
        Worker& worker;
        const Mutation* shortened = nullptr;
    };

    /// Returns the first new case that the mutant may fail on, or nothing if its status is settled.
    std::optional<std::size_t> test_quickly(Mutant& mutant, const std::optional<MutantBuilder::Switched>& switched,
                                            Worker& worker);
    void test_alone(Mutant& mutant, std::size_t first_new_case, Worker& worker);

    std::optional<Failure> first_failure(const Subject& subject, std::span<const Trial> trials);
    /// A mutant that loses points has failed, though its verdict is AC.
    std::optional<Failure> failure_on(const Subject& subject, const Trial& trial) const;
    /// Whether the reference, in the same program as the mutant, passes there with room to spare.
    bool is_mutants_own(const Failure& failure, const Program& together, Worker& worker) const;
    /// It also remembers the shrunk input for the other mutants.
    Counterexample shrunk(const Subject& subject, Failure failure);

    const InputTester& tester_;
    const PreparedProblem& prepared_ = tester_.prepared();
    Observer& observer_ = tester_.context().observer;
    const MutantBuilder& builder_;
    const Reach& reach_;
    const std::string& source_;
    std::map<std::string, double> best_scores_;
    CaseWorths worths_ = case_worths(prepared_.problem->root);
    std::span<const Trial> corpus_;
    std::span<const Trial> new_cases_;
    Duration search_time_;
    mutable std::mutex mutex_;
    std::deque<TextCase> proofs_;
    std::size_t fewest_tried_ = new_cases_.size();
};

}  // namespace judge
