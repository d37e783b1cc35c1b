#include "evaluate/evaluation.h"

#include <algorithm>

#include "evaluate/case_results.h"
#include "evaluate/explain/explanation.h"
#include "evaluate/explain/failing_round.h"
#include "evaluate/remembering/remembered_results.h"
#include "model/score.h"

namespace judge {
namespace {

std::vector<CaseResult> judge_all(const JobContext& context, const PreparedProblem& prepared,
                                  const Evaluator& evaluator, const EvaluationOptions& options) {
    CaseResults results(prepared, options);
    const std::vector<const Case*>& cases = prepared.cases;
    RememberedResults* const remembered = context.remembered;
    const std::string of_solution =
        remembered != nullptr
            ? Sha256()
                  .add(remembered->ingredients().of_solution(prepared, evaluator.solution(), options.each_case))
                  .finish()
            : "";
    const auto ingredients = [&](std::size_t index) {
        const Case& test = *cases[index];
        return ResultKey{of_solution, remembered->ingredients().of_case(test), {test.input, test.answer}};
    };
    const auto result_of = [&](std::size_t index, Worker& worker) {
        const auto run = [&] { return evaluator.judge(worker, *cases[index]).result; };
        if (remembered != nullptr) return remembered->recall_or<CaseResult>(worker, ingredients(index), run);
        if (options.read_log == nullptr) return run();
        CaseResult result;
        options.read_log->add(worker.watch({cases[index]->input, cases[index]->answer}, [&] { result = run(); }));
        return result;
    };
    const auto judge = [&](std::size_t index, Worker& worker) {
        if (results.claim(index)) results.add(index, result_of(index, worker));
        return !results.is_over();
    };
    // Workers run ahead, into cases that turn out not to be needed. So what is remembered is taken in order.
    std::size_t done = 0;
    while (remembered != nullptr && done < cases.size() && !results.is_over() &&
           (results.needs_no_run(done) || remembered->can_recall(ingredients(done))))
        judge(done++, context.workers.first());
    const std::string activity = evaluator.solution().source.filename().native() + options.purpose;
    while (prepared.problem->task.is_sequential() && done < cases.size() && !results.is_over()) {
        context.observer.progress(activity, done, cases.size());
        judge(done++, context.workers.first());
    }
    if (!results.is_over()) {
        context.for_each(activity, cases.size() - done,
                         [&](std::size_t index, Worker& worker) { return judge(done + index, worker); });
    }
    if (remembered != nullptr && options.read_log != nullptr) options.read_log->add(remembered->read_by(of_solution));
    return results.take();
}

RunResult scored(const JobContext& context, const PreparedProblem& prepared, RunResult run) {
    const auto ask_grader = [&](const Strings& arguments, const std::vector<Grade>& parts) {
        std::string lines;
        for (const Grade& part : parts) {
            // A grader knows only the four verdicts of packages.
            const Verdict verdict = part.verdict == Verdict::MLE ? Verdict::RTE : part.verdict;
            lines += fmt::format("{} {}\n", name_of(verdict == Verdict::OLE ? Verdict::WA : verdict), part.score);
        }
        Worker& worker = context.workers.first();
        write_file(worker.private_folder() / "parts", lines);
        return prepared.jury.score_grader.value().grade(worker.runner(), arguments, worker.private_folder() / "parts");
    };
    return with_score(std::move(run), prepared.problem->root, ask_grader);
}

}  // namespace

Build build_solution(const JobContext& context, const Problem& problem, const fs::path& source, BuildMode mode) {
    context.observer.progress("compiling " + source.filename().native(), 0, 0);
    Build build = build_submission(context.toolchain, problem, solution_request(problem, source, mode));
    if (build.unsupported) throw Error("{}", build.diagnostics);
    return build;
}

void note_debug_build(const Evaluator& evaluator, BuildMode asked, Observer& observer) {
    const Program& solution = evaluator.solution();
    if (solution.mode.sanitized) {
        observer.note("debug", fmt::format("in a debug build the memory limit is lifted, and the time limit is {}",
                                           describe(evaluator.limits().cpu)));
    } else if (asked.sanitized) {
        observer.note("debug", fmt::format("{} has no debug build, so it runs as usual", solution.source));
    }
}

RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const EvaluationOptions& options) {
    const Build build = build_solution(context, *prepared.problem, source, options.mode);
    return evaluate(context, prepared, source, build, options);
}

RunResult evaluate(const JobContext& context, const PreparedProblem& prepared, const fs::path& source,
                   const Build& build, const EvaluationOptions& options) {
    RunResult run{.problem = prepared.problem->name, .solution = shown(source), .limits = prepared.limits};
    if (!build.program) {
        run.compile_error = build.diagnostics;
        run.cases_not_run = prepared.cases.size();
        return scored(context, prepared, std::move(run));
    }
    const Program& solution = *build.program;
    const Evaluator evaluator(prepared, solution, context.observer, options.each_case);
    run.limits = evaluator.limits();
    run.warnings = warnings_of(*prepared.problem, solution);
    note_debug_build(evaluator, options.mode, context.observer);
    run.cases = judge_all(context, prepared, evaluator, options);
    run.cases_not_run = prepared.cases.size() - run.cases.size();

    const auto crash = std::ranges::find_if(run.cases, &CaseResult::has_crashed);
    if (options.explain_crash && crash != run.cases.end()) {
        const Case& test = **std::ranges::find(prepared.cases, crash->name, &Case::name);
        explain_crash(context, prepared, solution, test, *crash);
    }
    if (const auto first = std::ranges::find_if(run.cases, &CaseResult::failed);
        options.finds_round && first != run.cases.end())
        find_failing_round(context, prepared, solution, **std::ranges::find(prepared.cases, first->name, &Case::name),
                           *first);
    return scored(context, prepared, std::move(run));
}

}  // namespace judge
