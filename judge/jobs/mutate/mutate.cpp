#include "jobs/mutate/mutate.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/encoding.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "jobs/mutate/input_pool.h"
#include "jobs/mutate/mutant_tester.h"
#include "jobs/mutate/mutation.h"
#include "jobs/stress/inputs/input_generator.h"
#include "package/lookup.h"
#include "package/new_case.h"
#include "prepare/prepare.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// Compilers take a lone CR for the end of a line too.
std::string text_to_change(const fs::path& reference) {
    return replace_all(read_text(reference, kLargestSource), "\r", "\n");
}

class MutationTest {
public:
    MutationTest(const JobContext& context, const PreparedProblem& prepared, const fs::path& reference,
                 const MutateRequest& request, SharedSettings settings)
        : context_(context),
          prepared_(prepared),
          reference_(reference),
          request_(request),
          tester_(context, prepared, reference, std::move(settings)) {}

    MutationResult run() {
        const std::vector<CaseResult> of_reference = results_of_sound_reference();
        const std::vector<TextCase> new_cases = make_new_cases();
        std::vector<Trial> trials = in_order(of_reference, new_cases);

        const std::vector<Mutation> mutations = mutations_of(result_.source, builder_.syntax());
        for (const Mutation& mutation : mutations) result_.mutants.push_back({mutation, MutantStatus::unreached});
        Reach reach(tester_, builder_, result_.source, mutations);
        reach.measure(trials);

        MutantTester mutant_tester(tester_, builder_, reach, result_.source, of_reference, trials,
                                   request_.search_time);
        test_reached(mutant_tester, reach, trials);
        // Shrinking makes inputs of its own, which may reach further.
        for (std::size_t measured = 0; result_.count(MutantStatus::unreached) > 0;) {
            std::vector<Trial> proofs = mutant_tester.proofs_as_trials();
            if (std::exchange(measured, proofs.size()) == proofs.size()) break;
            reach.measure(proofs);
            test_reached(mutant_tester, reach, proofs);
        }
        result_.new_inputs = new_cases.size();
        result_.fewest_tried = mutant_tester.fewest_tried();
        note_what_was_left_out(reach);
        return std::move(result_);
    }

private:
    std::vector<CaseResult> results_of_sound_reference() const {
        RunResult run =
            evaluate(context_, prepared_, reference_, {.stop_at = &CaseResult::failed, .explain_crash = false});
        if (run.compile_error)
            throw Error("the reference {} does not compile:\n{}", reference_, trim(*run.compile_error));
        if (const CaseResult* failure = run.deciding_case()) {
            throw Error("the reference {} gets {} on {} ({}); it must pass before its mutants can be judged",
                        reference_, name_of(failure->verdict), failure->name, failure->message);
        }
        return std::move(run.cases);
    }

    std::vector<TextCase> make_new_cases() const {
        std::optional<InputGenerator> generators;
        if (std::vector<Series> series = series_to_draw_on(context_.toolchain, problem_, request_.generator);
            !series.empty()) {
            generators.emplace(context_.toolchain, problem_, std::move(series));
        } else if (problem_.recipe) {
            context_.observer.note("no generator", advice_on_generator(problem_));
        }
        context_.observer.progress("making inputs for the survivors", 0, 0);
        return gather_new_cases(tester_, prepared_.cases, generators, request_.seed.value_or(1));
    }

    /// Quick cases go first, since most mutants fail on any case.
    std::vector<Trial> in_order(const std::vector<CaseResult>& of_reference,
                                const std::vector<TextCase>& new_cases) const {
        std::vector<Trial> trials;
        for (const bool slow : {false, true}) {
            for (std::size_t i = 0; i < of_reference.size(); ++i) {
                if ((of_reference[i].cpu > kLongestQuickRun) == slow) trials.push_back({.stored = prepared_.cases[i]});
            }
        }
        for (const TextCase& text_case : new_cases) trials.push_back({.made = &text_case});
        return trials;
    }

    /// Tests the mutants that were unreached so far, and that one of `trials` reaches.
    void test_reached(MutantTester& mutant_tester, const Reach& reach, const std::vector<Trial>& trials) {
        std::vector<Mutant*> reached;
        std::vector<Mutation> mutations;
        for (Mutant& mutant : result_.mutants) {
            if (mutant.status != MutantStatus::unreached) continue;
            if (reach.is_reached(mutant.mutation, trials)) {
                reached.push_back(&mutant);
                mutations.push_back(mutant.mutation);
            } else {
                mutant.unreached_from = reach.outline().around(mutant.mutation)->begin;
            }
        }
        std::vector<std::optional<MutantBuilder::Switched>> switched(reached.size());
        if (reach.is_known() && builder_.is_c())
            switched = builder_.build_together(reach.instrumentable(), reach.outline(), mutations);
        context_.for_each("mutants", reached.size(), [&](std::size_t index, Worker& worker) {
            mutant_tester.test(*reached[index], std::exchange(switched[index], {}), worker);
            return true;
        });
    }

    void note_what_was_left_out(const Reach& reach) const {
        Observer& observer = context_.observer;
        if (result_.count(MutantStatus::survived) > 0 && !reach.is_known()) {
            observer.note("reach", builder_.is_c() || builder_.syntax() == Syntax::python
                                       ? "the reference does not work with probes in it, so survivors on lines that no "
                                         "input reaches are listed with the others"
                                       : "lines that no input reaches are told apart only in C, C++ and Python");
        }
        if (result_.count(MutantStatus::survived) + result_.count(MutantStatus::unreached) > 0 &&
            result_.new_inputs == 0) {
            observer.note("no inputs",
                          "the survivors could not be tried on any new input; that needs a generator or a validator");
        }
        if (result_.fewest_tried < result_.new_inputs) {
            observer.note("time", fmt::format("time ran out for some survivors before all {} inputs were tried; "
                                              "--seconds gives more",
                                              result_.new_inputs));
        }
    }

    const JobContext& context_;
    const PreparedProblem& prepared_;
    const Problem& problem_ = *prepared_.problem;
    fs::path reference_;
    const MutateRequest& request_;
    InputTester tester_;
    MutationResult result_{reference_, text_to_change(reference_), prepared_.cases.size()};
    MutantBuilder builder_{context_, problem_, reference_};
};

}  // namespace

MutateResult mutate(const JobContext& context, const MutateRequest& request) {
    auto [found, part] = find_cases(request.problem, context.toolchain.cache());
    if (const auto obstacle = request.save ? obstacle_to_saving(found) : std::nullopt) throw Error("{}", *obstacle);
    const PreparedProblem prepared = prepare(context, std::move(found), request.overrides, {part, request.only});
    prepared.require_verdicts();
    const Problem& problem = *prepared.problem;
    // The user is offered to save what is found even without --save.
    const NewCaseRules rules = rules_for_new_case(problem, {.part = part, .is_saved = true});
    const fs::path reference =
        request.reference.empty() ? problem.programs.reference : existing_program(request.reference, "reference");
    if (reference.empty())
        throw Error("{} has no reference to make changes to; {}", problem.name,
                    problem.origin.with_how_to_keep("give --reference", "reference: a.cpp"));
    if (fs::is_directory(reference) || language_of(reference, context.toolchain.languages()) == nullptr) {
        throw Error(
            "the reference {} is not one source file in a known language, so it cannot be changed; give --reference",
            reference);
    }
    return {MutationTest(context, prepared, reference, request, rules.settings).run(), prepared.problem, rules.group};
}

}  // namespace judge
