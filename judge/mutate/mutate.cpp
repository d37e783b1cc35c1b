#include "mutate/mutate.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>
#include <numeric>
#include <set>
#include <string_view>
#include <utility>

#include "base/encoding.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "mutate/input_pool.h"
#include "stress/reduction.h"
#include "toolchain/precompiled.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

constexpr Duration kShrinkingTime = std::chrono::seconds(3);

class MutationTest {
public:
    MutationTest(const JobContext& context, const Problem& problem, const Jury& jury, const MutationOptions& options)
        : context_(context),
          problem_(problem),
          jury_(jury),
          options_(options),
          tester_(quiet_, problem, jury),
          report_{read_text(problem.reference, kLargestSource)} {}

    MutationReport run() {
        require_sound_reference();
        std::optional<InputGenerator> generators;
        if (!options_.generator.empty() || has_generators(context_.toolchain, problem_))
            generators.emplace(context_.toolchain, problem_, options_.generator);
        context_.observer.progress("making inputs for the survivors", 0, 0);
        questions_ = gather_questions(tester_, problem_, generators, options_.seed);
        report_.fewest_tried = report_.questions = questions_.size();

        const Language& language = *language_of(problem_.reference, context_.toolchain.languages());
        const TemporaryFolder headers;
        flags_ =
            precompile_opening(report_.source, language, context_.toolchain.tool_for(language).value(), headers.path());
        const bool is_python = language.name.starts_with("python");
        for (Mutation& mutation : mutations_of(report_.source, is_python ? Syntax::python : Syntax::braces))
            report_.mutants.push_back({std::move(mutation)});
        std::atomic<std::size_t> done = 0;
        context_.workers.for_each(report_.mutants.size(), [&](std::size_t index, Worker& worker) {
            context_.observer.progress("mutants", done, report_.mutants.size());
            test(report_.mutants[index], worker);
            ++done;
            return true;
        });
        return std::move(report_);
    }

private:
    /// Passes on notes, but not the progress of each mutant's own steps.
    class NotesOnly final : public Observer {
    public:
        explicit NotesOnly(Observer& observer) : observer_(observer) {}
        void note(std::string_view topic, const std::string& text) override { observer_.note(topic, text); }
        void progress(std::string_view /*activity*/, std::size_t /*done*/, std::size_t /*total*/) override {}

    private:
        Observer& observer_;
    };

    void require_sound_reference() {
        const RunResult run = evaluate(context_, problem_, jury_, problem_.reference,
                                       {.stop_at = &CaseResult::failed, .explain_crash = false});
        if (run.compile_error)
            throw Error("the reference {} does not compile:\n{}", problem_.reference, trim(*run.compile_error));
        if (const CaseResult* failure = run.deciding_case()) {
            throw Error("the reference {} gets {} on {} ({}); it must pass before its mutants can be judged",
                        problem_.reference, name_of(failure->verdict), failure->name, failure->message);
        }
        // A case that a mutant hangs on costs the whole time limit, and most mutants are caught by any case.
        order_.resize(problem_.cases.size());
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::sort(order_, {}, [&](std::size_t index) {
            return std::pair(run.cases[index].cpu > std::chrono::milliseconds(20), index);
        });
    }

    Build build(const Mutation& mutation, const fs::path& folder) const {
        const fs::path home = problem_.reference.parent_path();
        for (const fs::path& file : neighbours_) {
            if (file != problem_.reference && is_within(file, home))
                write_atomically(folder / file.lexically_relative(home), read_file(file));
        }
        BuildRequest request = solution_request(problem_, problem_.reference);
        request.source = folder / problem_.reference.filename();
        request.include_folders.push_back(home);
        request.extra_flags = flags_;
        write_atomically(request.source, mutation.applied_to(report_.source));
        return context_.toolchain.build(request);
    }

    void test(Mutant& mutant, Worker& worker) {
        const Build built = build(mutant.mutation, worker.private_folder() / "mutant");
        if (!built.program) return;
        const Evaluator trial = tester_.trial_of(*built.program);
        const auto fails = [&](std::size_t index) {
            return trial.judge(worker, problem_.cases[index]).result.failed();
        };
        mutant.status = std::ranges::any_of(order_, fails) ? MutantStatus::caught : MutantStatus::survived;
        if (mutant.status == MutantStatus::survived) mutant.proof = find_difference(trial, worker);
        if (mutant.proof) mutant.status = MutantStatus::hole;
        // Hundreds of programs that are never needed again would push the user's own out of the cache.
        context_.toolchain.cache().discard(built.program->identity);
    }

    std::optional<Counterexample> find_difference(const Evaluator& trial, Worker& worker) {
        const auto failing = [&](const TextCase& text_case) -> std::optional<Counterexample> {
            CaseResult result = tester_.judge(worker, trial, text_case);
            // A change that leads to undefined behaviour may fail only now and then, which would prove nothing.
            if (!result.failed() || tester_.judge(worker, trial, text_case).verdict != result.verdict)
                return std::nullopt;
            return Counterexample{text_case, std::move(result)};
        };
        for (const TextCase& text_case : proofs_so_far()) {
            if (std::optional<Counterexample> example = failing(text_case)) return example;
        }
        const Clock::time_point start = Clock::now();
        for (const TextCase& text_case : questions_) {
            if (since(start) > options_.search_time) {
                const std::lock_guard lock(mutex_);
                report_.fewest_tried =
                    std::min(report_.fewest_tried, static_cast<std::size_t>(&text_case - questions_.data()));
                break;
            }
            std::optional<Counterexample> example = failing(text_case);
            if (!example) continue;
            reduce(tester_, worker, trial, kShrinkingTime, *example);
            require_reference_to_pass(example->text_case, worker);
            const std::lock_guard lock(mutex_);
            proofs_.push_back(example->text_case);
            return example;
        }
        return std::nullopt;
    }

    /// With an interactor or a checker, nothing has shown that yet.
    void require_reference_to_pass(const TextCase& text_case, Worker& worker) const {
        const Program original =
            context_.toolchain.require(solution_request(problem_, problem_.reference), "reference");
        const CaseResult result = tester_.judge(worker, tester_.trial_of(original), text_case);
        if (!result.failed()) return;
        throw Error("the reference {} itself gets {} ({}) on this input:\n{}", problem_.reference,
                    name_of(result.verdict), result.message, text_case.input.substr(0, 1000));
    }

    std::vector<TextCase> proofs_so_far() {
        const std::lock_guard lock(mutex_);
        return proofs_;
    }

    const JobContext& context_;
    const Problem& problem_;
    const Jury& jury_;
    const MutationOptions& options_;
    NotesOnly notes_{context_.observer};
    JobContext quiet_{context_.toolchain, context_.workers, notes_};
    InputTester tester_;
    MutationReport report_;
    std::set<fs::path> neighbours_ = context_.toolchain.files_of(problem_.reference);
    Words flags_;
    std::vector<std::size_t> order_;
    std::vector<TextCase> questions_;
    std::mutex mutex_;
    std::vector<TextCase> proofs_;
};

}  // namespace

MutationReport mutate(const JobContext& context, const Problem& problem, const Jury& jury,
                      const MutationOptions& options) {
    if (problem.reference.empty())
        throw Error("{} has no reference to make changes to; give --reference", problem.name);
    if (fs::is_directory(problem.reference) ||
        language_of(problem.reference, context.toolchain.languages()) == nullptr) {
        throw Error(
            "the reference {} is not one source file in a known language, so it cannot be changed; give --reference",
            problem.reference);
    }
    return MutationTest(context, problem, jury, options).run();
}

}  // namespace judge
