#include "mutate/mutate.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <numeric>
#include <set>
#include <utility>

#include "base/encoding.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "mutate/input_pool.h"
#include "mutate/mutation.h"
#include "stress/reduction.h"
#include "stress/stopwatch.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

constexpr Duration kShrinkingTime = std::chrono::seconds(3);

void blame_jury(Mutant& mutant, const std::string& where, const CaseResult& result) {
    mutant.status = MutantStatus::judge_error;
    mutant.fault = fmt::format("on {}, {}", where, result.message);
}

class MutationTest {
public:
    MutationTest(const JobContext& context, const PreparedProblem& prepared, const fs::path& reference,
                 const MutationRequest& request)
        : context_(context), prepared_(prepared), reference_(reference), request_(request) {}

    MutationResult run() {
        require_sound_reference();
        std::optional<InputGenerator> generators;
        if (std::vector<Series> series = series_to_draw_on(context_.toolchain, problem_, request_.generator);
            !series.empty()) {
            generators.emplace(context_.toolchain, problem_, std::move(series));
        } else if (problem_.recipe) {
            context_.observer.note("no generator", advice_on_generator(problem_));
        }
        context_.observer.progress("making inputs for the survivors", 0, 0);
        new_cases_ = gather_new_cases(tester_, prepared_.cases, generators, request_.seed);
        result_.fewest_tried = result_.new_inputs = new_cases_.size();

        const Language& language = *language_of(reference_, context_.toolchain.languages());
        for (Mutation& mutation : mutations_of(result_.source, language.syntax))
            result_.mutants.push_back({std::move(mutation)});
        context_.for_each("mutants", result_.mutants.size(), [&](std::size_t index, Worker& worker) {
            test(result_.mutants[index], worker);
            return true;
        });
        if (result_.count(MutantStatus::survived) > 0 && new_cases_.empty())
            context_.observer.note(
                "no inputs",
                "the survivors could not be tried on any new input; that needs a generator or a validator");
        if (result_.fewest_tried < new_cases_.size()) {
            context_.observer.note(
                "time",
                fmt::format("time ran out for some survivors before all {} inputs were tried; --seconds gives more",
                            new_cases_.size()));
        }
        return std::move(result_);
    }

private:
    void require_sound_reference() {
        const RunResult run =
            evaluate(context_, prepared_, reference_, {.stop_at = &CaseResult::failed, .explain_crash = false});
        if (run.compile_error)
            throw Error("the reference {} does not compile:\n{}", reference_, trim(*run.compile_error));
        if (const CaseResult* failure = run.deciding_case()) {
            throw Error("the reference {} gets {} on {} ({}); it must pass before its mutants can be judged",
                        reference_, name_of(failure->verdict), failure->name, failure->message);
        }
        of_reference_ = run.cases;
        // Quick cases go first, since most mutants fail on any case.
        order_.resize(prepared_.cases.size());
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::sort(order_, {}, [&](std::size_t index) {
            return std::pair(run.cases[index].cpu > std::chrono::milliseconds(20), index);
        });
    }

    Build build(const Mutation& mutation, const fs::path& folder) const {
        const fs::path home = reference_.parent_path();
        for (const fs::path& file : neighbours_) {
            if (file != reference_ && is_within(file, home))
                write_atomically(folder / file.lexically_relative(home), read_file(file));
        }
        BuildRequest request = solution_request(problem_, reference_);
        request.source = folder / reference_.filename();
        request.include_folders.push_back(home);
        write_atomically(request.source, mutation.applied_to(result_.source));
        return context_.toolchain.build(request);
    }

    void test(Mutant& mutant, Worker& worker) {
        const Build built = build(mutant.mutation, worker.private_folder() / "mutant");
        if (!built.program) return;
        const Evaluator solution(prepared_, *built.program, context_.observer);
        try_corpus(mutant, solution, worker);
        if (mutant.status == MutantStatus::survived) try_new_cases(mutant, solution, worker);
        // Hundreds of programs that are never needed again would push the user's own out of the cache.
        context_.toolchain.cache().discard(built.program->identity);
    }

    void try_corpus(Mutant& mutant, const Evaluator& solution, Worker& worker) const {
        mutant.status = MutantStatus::survived;
        for (const std::size_t index : order_) {
            CaseResult result = solution.judge(worker, *prepared_.cases[index]).result;
            bool loses_points = false;
            if (const auto worth = worths_.find(result.name); worth != worths_.end()) {
                result = with_credit_checked(std::move(result), worth->second);
                loses_points =
                    is_worse_score(score_of(result, worth->second), score_of(of_reference_[index], worth->second),
                                   problem_.root.scoring.value());
            }
            if (!result.failed() && !loses_points) continue;
            if (result.verdict == Verdict::JE) return blame_jury(mutant, result.name, result);
            mutant.status = MutantStatus::caught;
            return;
        }
    }

    void try_new_cases(Mutant& mutant, const Evaluator& solution, Worker& worker) {
        std::optional<Counterexample> example = find_difference(solution, worker);
        if (!example) return;
        if (example->result.verdict == Verdict::JE) return blame_jury(mutant, "a new input", example->result);
        mutant.status = MutantStatus::hole;
        mutant.proof = std::move(example);
    }

    /// An input on which it fails twice in the same way, or on which the jury breaks.
    std::optional<Counterexample> find_difference(const Evaluator& solution, Worker& worker) {
        const auto failing = [&](const TextCase& text_case) -> std::optional<Counterexample> {
            CaseResult result = tester_.judge(worker, solution, text_case);
            if (!result.failed()) return std::nullopt;
            // A change that leads to undefined behaviour may fail only now and then, which would prove nothing.
            if (result.verdict != Verdict::JE && tester_.judge(worker, solution, text_case).verdict != result.verdict)
                return std::nullopt;
            return Counterexample{text_case, std::move(result)};
        };
        std::unique_lock lock(mutex_);
        const std::vector<TextCase> earlier_proofs = proofs_;
        lock.unlock();
        for (const TextCase& text_case : earlier_proofs) {
            if (std::optional<Counterexample> example = failing(text_case)) return example;
        }
        Stopwatch stopwatch(worker.runner().pauses());
        for (const TextCase& text_case : new_cases_) {
            if (stopwatch.read(worker.runner().pauses()) > request_.search_time) {
                lock.lock();
                result_.fewest_tried =
                    std::min(result_.fewest_tried, static_cast<std::size_t>(&text_case - new_cases_.data()));
                break;
            }
            std::optional<Counterexample> example = failing(text_case);
            if (!example) continue;
            if (example->result.verdict == Verdict::JE) return example;
            reduce(SameFailure(tester_, worker, solution, *example), kShrinkingTime, *example);
            require_reference_to_pass(example->text_case, worker);
            lock.lock();
            proofs_.push_back(example->text_case);
            return example;
        }
        return std::nullopt;
    }

    /// A case that may be saved has to be one that the reference passes within the problem's limits.
    void require_reference_to_pass(const TextCase& text_case, Worker& worker) const {
        const CaseResult result = tester_.judge_reference(worker, text_case, prepared_.limits);
        if (!result.failed()) return;
        throw Error("the reference {} itself gets {} ({}) on this input:\n{}", reference_, name_of(result.verdict),
                    result.message, text_case.input.substr(0, 1000));
    }

    const JobContext& context_;
    const PreparedProblem& prepared_;
    const Problem& problem_ = *prepared_.problem;
    fs::path reference_;
    const MutationRequest& request_;
    InputTester tester_{context_, prepared_, reference_, request_.settings};
    MutationResult result_{reference_, read_text(reference_, kLargestSource), prepared_.cases.size()};
    std::set<fs::path> neighbours_ = context_.toolchain.files_of(reference_);
    CaseWorths worths_ = case_worths(problem_.root);
    std::vector<CaseResult> of_reference_;
    std::vector<std::size_t> order_;
    std::vector<TextCase> new_cases_;
    std::mutex mutex_;
    std::vector<TextCase> proofs_;
};

}  // namespace

MutationResult mutate(const JobContext& context, const PreparedProblem& prepared, const MutationRequest& request) {
    const Problem& problem = *prepared.problem;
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
    return MutationTest(context, prepared, reference, request).run();
}

}  // namespace judge
