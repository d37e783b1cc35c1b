#include "jobs/run/run.h"

#include <unistd.h>

#include "base/files.h"
#include "base/paths.h"
#include "evaluate/evaluation.h"
#include "evaluate/explain/explanation.h"
#include "jobs/run/steps.h"
#include "package/new_case.h"

namespace judge {
namespace {

/// Above this, an input is there to be timed rather than watched, and printing line by line would slow the program.
constexpr Bytes kLargestWatchedInput = kibibytes(16);

bool is_interactive(const RunTarget& target) {
    return target.problem.task.has_interactor();
}

bool has_interactor(const RunTarget& target) {
    return target.prepared.jury.interactor.has_value();
}

void refuse_what_cannot_be_done(const RunRequest& request, const RunTarget& target) {
    if (request.mode.for_gdb && !find_on_path("gdb")) throw Error("--gdb needs gdb, which is not installed");
    if (request.mode.for_gdb && has_interactor(target))
        throw Error("--gdb cannot talk to an interactor; leave out the input, and play the judge yourself");
    const Communication& joined = target.problem.task.communication;
    if ((joined.names_fifos || joined.copies > 1) && !has_interactor(target))
        throw Error("nobody can play this problem's manager on one terminal; name a case or an input for it");
    if (!request.save) return;
    if (target.is_stored) throw Error("{} is one of the cases already; leave out --save", request.input);
    if (is_interactive(target) && !target.test)
        throw Error(
            "the judge's replies are no input for an interactor, so there is no case to save; leave out --save");
    if (const std::optional<std::string> obstacle = obstacle_to_saving(target.problem)) throw Error("{}", *obstacle);
}

/// Nobody would type an input for a program that reads it from a file of its own.
std::optional<fs::path> own_input_file(const Evaluator& evaluator, const fs::path& solution) {
    for (const NamedFiles& names : evaluator.named_files()) {
        fs::path file = solution.parent_path() / names.input;
        if (fs::is_regular_file(file) && names_file(evaluator.solution(), names.input)) return file;
    }
    return std::nullopt;
}

RunInput choose_input(const RunRequest& request, const RunTarget& target, const Evaluator& evaluator,
                      Observer& observer) {
    if (target.test) return RunInput(*target.test);
    const SharedSettings settings = rules_for_new_case(target.problem, {}).settings;
    const bool is_terminal = isatty(STDIN_FILENO) == 1;
    if (const auto file = is_terminal && request.input.empty() ? own_input_file(evaluator, resolved(request.solution))
                                                               : std::nullopt) {
        observer.note("own input", fmt::format("the input is {}, which the source names; with - you type one", *file));
        return RunInput({shown(*file), *file, "", settings});
    }
    if (target.problem.programs.interactor && !is_terminal)
        observer.note("replies", "stdin stands for the judge's replies; to run the interactor, name its input");
    return {settings, observer};
}

CaseResult run_in_view(const JobContext& context, const RunTarget& target, const Evaluator& evaluator, RunInput& input,
                       bool keeps_output, PassedStreams& streams) {
    Worker& worker = context.workers.first();
    const Case& test = input.as_case();
    if (has_interactor(target)) return evaluator.judge(worker, test).result;
    const bool is_watched = input.live() != nullptr || fs::file_size(test.input) <= kLargestWatchedInput.count;
    // In an interactive problem a missing flush has to show, as it would on a judge.
    const LiveOptions live{input.live(), isatty(STDOUT_FILENO) == 1 && is_watched && !is_interactive(target),
                           PassedStreams::are_one() && !keeps_output};
    auto [result, outcome] = evaluator.run_live(worker, test, live);
    streams.end_line();

    const bool may_be_slowed_by_terminal =
        live.has_terminal && result.verdict == Verdict::TLE && outcome.printed > kibibytes(64);
    const bool may_count_stderr_as_output = live.joins_streams && result.verdict == Verdict::OLE;
    const bool has_whole_input = input.is_kept() && (input.is_typed() || !input.is_still_open());
    if (!(may_be_slowed_by_terminal || may_count_stderr_as_output) || !has_whole_input) return result;
    context.observer.progress("running it again, without showing its output", 0, 0);
    const CaseResult quiet =
        Evaluator(target.prepared, evaluator.solution(), context.observer).judge(worker, test).result;
    if (!quiet.failed()) {
        result.evidence->hint = fmt::format(
            "that comes of showing so much here: as `judge test` runs it, it takes {}; send the output to a file with "
            ">",
            describe(quiet.cpu));
    }
    return result;
}

}  // namespace

LiveRunResult run_solution(const JobContext& context, const RunRequest& request, RunObserver& observer) {
    const std::string input_name = take_pipe_as_stdin(request.input);
    const fs::path solution = existing_program(request.solution, "solution");
    const RunTarget target = find_run_target(context, solution, input_name, request.overrides);
    refuse_what_cannot_be_done(request, target);
    const Build build = build_solution(context, *target.prepared.problem, solution, request.mode);
    if (!build.program)
        return {Verdict::CE, RunResult{.solution = shown(solution), .compile_error = build.diagnostics}};
    const Program& program = *build.program;
    const bool is_executable = is_elf_file(solution);
    if (request.mode.for_gdb && !program.mode.for_gdb && !is_executable)
        throw Error(
            "{} cannot be built for gdb, which serves C, C++, Rust, Go and Pascal, and any language with gdb_flags",
            solution);
    PassedStreams streams(request.save && !request.mode.for_gdb);
    const Evaluator evaluator(target.prepared, program, context.observer,
                              {.copy_streams = [&](const Case&) { return streams.sinks(); }});
    if (!request.mode.for_gdb) note_debug_build(evaluator, request.mode, context.observer);
    observer.built(warnings_of(target.problem, program));
    RunInput input = choose_input(request, target, evaluator, context.observer);
    if (input.is_typed()) observer.prompt(is_interactive(target) ? Prompt::judges_lines : Prompt::input);

    CaseResult result;
    if (request.mode.for_gdb) {
        result.verdict =
            open_in_gdb(evaluator, input, is_interactive(target), context.observer) ? Verdict::AC : Verdict::RTE;
    } else {
        result = run_in_view(context, target, evaluator, input, request.save, streams);
        streams.end_line();
        if (result.has_crashed() && input.is_kept())
            explain_crash(context, target.prepared, program, input.as_case(), result);
        observer.ended(result, evaluator.limits_on(input.as_case()), has_interactor(target));
    }
    if (!request.save) return {result.verdict};

    // A program that has ended well has read all that a person meant to type.
    const bool ended_well = result.verdict == Verdict::AC;
    if (input.is_still_open() && !(ended_well && input.is_typed())) {
        if (input.is_typed()) observer.prompt(Prompt::rest_of_input);
        input.read_to_end(kLargestTextCase);
    }
    save_as_case(context, target.problem, input, ended_well ? streams.output() : std::nullopt, observer);
    return {result.verdict};
}

}  // namespace judge
