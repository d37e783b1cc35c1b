#include "evaluate/explain/explanation.h"

#include <unistd.h>

#include "base/escape.h"
#include "evaluate/build_requests.h"
#include "evaluate/evaluator.h"
#include "evaluate/explain/diagnosis.h"
#include "evaluate/explain/prompts.h"
#include "evaluate/jury/check_function.h"
#include "toolchain/cargo/cargo.h"
#include "toolchain/warnings.h"

namespace judge {
namespace {

std::optional<Diagnosis> diagnose_crash(std::string_view errors, const Program& solution) {
    // A program may name any file as the place of its crash, and a confined one must not have that shown.
    return diagnose(errors, solution.source, solution.hidden.empty() ? "/" : solution.source);
}

/// The hint is empty if no reopened stream can be the cause.
std::string hint_on_reopening(const CaseRun& run) {
    const ProgramFiles& files = run.files;
    const KnownJudge& known = run.prepared.problem->known_judge;
    for (const ReopenedStream& stream : files.reopened) {
        if (stream.descriptor == STDERR_FILENO || files.names(stream.path)) continue;
        if (stream.is_guarded) break;
        if (!contains(known.macros.c_family, "ONLINE_JUDGE") && any_has(run.solution.code(), {"ONLINE_JUDGE"}))
            return fmt::format("it reopens {} as {}; {} does not define ONLINE_JUDGE", stream.name(),
                               printable(stream.path), known.name);
        return fmt::format("it reopens {} as {}; if that happens here, it will on a judge too", stream.name(),
                           printable(stream.path));
    }
    return {};
}

std::string hint_for(const CaseRun& run, const TaskResult& done, const CaseResult& result) {
    const Ruling& ruling = done.ruling;
    if (!ruling.hint.empty()) {
        const std::string advice = run.prepared.problem->origin.how_to_keep(ruling.setting);
        return advice.empty() ? ruling.hint : ruling.hint + '\n' + advice;
    }
    if (ruling.credit.points && !result.credit.points)
        return "the checker gave points rather than a verdict, and nothing says what the case is worth";
    const bool is_solutions_fault = result.failed() && ruling.verdict != Verdict::JE;
    std::string hint = is_solutions_fault && !run.solution.mode.local ? hint_on_reopening(run) : "";
    const bool is_somebody_elses = !run.solution.hidden.empty();
    if (!hint.empty() || !done.evidence.difference || is_somebody_elses) return hint;
    return advice_on_other_answers(*run.prepared.problem, run.test, run.solution.source, *done.evidence.difference);
}

}  // namespace

void add_evidence(const CaseRun& run, const TaskResult& done, CaseResult& result) {
    constexpr std::size_t kErrorsShown = 2048;
    Evidence& evidence = *(result.evidence = std::make_shared<Evidence>(done.evidence));
    evidence.input = StreamStart::of_file(run.input.descriptor.get());
    evidence.description = run.test.description;
    evidence.hint = hint_for(run, done, result);
    if (const std::optional<Ruling> prompted = result.verdict == Verdict::WA ? blame_prompt(run) : std::nullopt) {
        result.message = prompted->message;
        evidence.hint = prompted->hint;
    }
    const std::string_view errors = done.outcome.error_output;
    evidence.was_refused_memory = result.verdict == Verdict::MLE && run.solution.ran_out_of_memory(done.outcome);
    if (run.solution.mode.sanitized && result.has_crashed()) evidence.diagnosis = diagnose_crash(errors, run.solution);
    if (const std::optional<Diagnosis>& found = evidence.diagnosis) {
        result.message = printable(found->finding + (found->place.empty() ? "" : " at " + found->place));
    } else {
        evidence.error_output =
            run.solution.with_own_paths(errors.substr(errors.size() - std::min(errors.size(), kErrorsShown)));
    }
}

void explain_crash(const JobContext& context, const PreparedProblem& prepared, const Program& solution,
                   const Case& test, CaseResult& crash) {
    if (!solution.can_be_sanitized || solution.mode.sanitized) return;
    context.observer.progress("explaining the crash", 0, 0);
    const Build build = context.toolchain.build(
        solution_request(*prepared.problem, solution.source, {.sanitized = true, .local = solution.mode.local}));
    Evidence& evidence = *crash.evidence;
    if (!build.program) {
        evidence.hint = "the crash could not be located, as this compiler cannot build with sanitizers";
        return;
    }
    const Evaluator sanitized(prepared, *build.program, context.observer);
    evidence.diagnosis = diagnose_crash(sanitized.judge(context.workers.first(), test).outcome.error_output, solution);
    if (evidence.diagnosis && !evidence.diagnosis->place.empty())
        crash.message += " at " + printable(evidence.diagnosis->place);
}

Strings warnings_of(const Problem& problem, const Program& solution) {
    if (solution.warnings.empty()) return {};
    const fs::path& source = solution.source;
    const fs::path folder = cargo_project_of(source).value_or(fs::is_directory(source) ? source : source.parent_path());
    Strings warnings = warnings_about(folder, solution.warnings);
    for (const fs::path& grader : problem.programs.graders)
        std::erase_if(warnings, [&](const std::string& warning) { return warning.starts_with(shown(grader) + ':'); });
    return warnings;
}

}  // namespace judge
