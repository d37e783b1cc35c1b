#include "cli/run.h"

#include <unistd.h>

#include "base/escape.h"
#include "base/files.h"
#include "cli/commands.h"
#include "cli/passed_streams.h"
#include "cli/run_target.h"
#include "evaluate/evaluation.h"
#include "evaluate/explain/explanation.h"
#include "jobs/stress/input_tester.h"
#include "package/new_case.h"
#include "report/failure.h"

namespace judge {
namespace {

/// Above this, an input is there to be timed rather than watched, and printing line by line would slow the program.
constexpr Bytes kLargestWatchedInput = kibibytes(16);

struct RunOptions {
    std::string solution;
    std::string input;
    bool save = false;
    BuildMode mode{.local = true};
    JudgingOptions judging;
};

class RunCommand {
public:
    explicit RunCommand(const RunOptions& options) : options_(options) {}

    int run() {
        refuse_what_cannot_be_done();
        const Build build = build_solution(context_.job, *target_.prepared.problem, solution_, options_.mode);
        if (!build.program) {
            console_.print(
                render_compile_error({.solution = shown(solution_), .compile_error = build.diagnostics}, style_));
            return 1;
        }
        const Program& program = *build.program;
        const bool is_executable = is_elf_file(solution_);
        if (options_.mode.for_gdb && !program.mode.for_gdb && !is_executable)
            throw Error(
                "{} cannot be built for gdb, which serves C, C++, Rust, Go and Pascal, and any language with gdb_flags",
                solution_);
        const Evaluator evaluator(target_.prepared, program, console_,
                                  {.copy_streams = [&](const Case&) { return streams_.sinks(); }});
        if (!options_.mode.for_gdb) note_debug_build(evaluator, options_.mode, console_);
        console_.print(render_warnings(warnings_of(target_.problem, program), style_));
        choose_input(evaluator);

        const int status =
            options_.mode.for_gdb ? open_in_gdb(context_, evaluator, *input_, is_interactive()) : run_once(evaluator);
        if (!options_.save) return status;
        // A program that has ended well has read all that a person meant to type.
        if (input_->is_still_open() && (status != 0 || !input_->is_typed())) {
            if (input_->is_typed())
                console_.print(style_.faint("type the rest of the input, if any, and Ctrl-D") + '\n');
            input_->read_to_end(kLargestTextCase);
        }
        save_as_case(context_, target_.problem, *input_, status == 0 ? streams_.output() : std::nullopt);
        return status;
    }

private:
    bool is_interactive() const { return target_.problem.task.type == TaskType::interactive; }
    bool has_interactor() const { return target_.prepared.jury.interactor.has_value(); }

    void refuse_what_cannot_be_done() const {
        if (options_.mode.for_gdb && !find_on_path("gdb")) throw Error("--gdb needs gdb, which is not installed");
        if (options_.mode.for_gdb && has_interactor())
            throw Error("--gdb cannot talk to an interactor; leave out the input, and play the judge yourself");
        if (!options_.save) return;
        if (target_.is_stored) throw Error("{} is one of the cases already; leave out --save", options_.input);
        if (is_interactive() && !target_.test)
            throw Error(
                "the judge's replies are no input for an interactor, so there is no case to save; leave out --save");
        if (const std::optional<std::string> obstacle = obstacle_to_saving(target_.problem))
            throw Error("{}", *obstacle);
    }

    void choose_input(const Evaluator& evaluator) {
        // Nobody would type an input for a program that reads it from a file of its own.
        for (const NamedFiles& names : evaluator.named_files()) {
            const fs::path file = solution_.parent_path() / names.input;
            if (target_.test || !options_.input.empty() || isatty(STDIN_FILENO) != 1 || !fs::is_regular_file(file) ||
                !names_file(evaluator.solution(), names.input))
                continue;
            console_.note("own input",
                          fmt::format("the input is {}, which the source names; with - you type one", file));
            target_.test = {shown(file), file, "", settings_of_new_input()};
        }
        if (!target_.test && target_.problem.programs.interactor && isatty(STDIN_FILENO) != 1)
            console_.note("replies", "stdin stands for the judge's replies; to run the interactor, name its input");
        if (target_.test) {
            input_.emplace(*target_.test);
        } else if (input_.emplace(settings_of_new_input(), console_).is_typed()) {
            console_.print(style_.faint(is_interactive() ? "you are the judge: type its lines; Ctrl-D ends them"
                                                         : "type the input; Ctrl-D ends it") +
                           '\n');
        }
    }

    SharedSettings settings_of_new_input() const { return rules_for_new_case(target_.problem, {}).settings; }

    Evaluator::Attempt watch(const Evaluator& evaluator) {
        Worker& worker = context_.workers.first();
        const Case& test = input_->as_case();
        if (has_interactor()) return evaluator.judge(worker, test);
        // In an interactive problem a missing flush has to show, as it would on a judge.
        const bool is_watched = input_->is_typed() || (input_->live() != nullptr ? 0 : fs::file_size(test.input)) <=
                                                          kLargestWatchedInput.count;
        const LiveOptions live{input_->live(), isatty(STDOUT_FILENO) == 1 && is_watched && !is_interactive(),
                               PassedStreams::are_one() && !options_.save};
        Evaluator::Attempt attempt = evaluator.run_live(worker, test, live);
        streams_.end_line();

        const Verdict verdict = attempt.result.verdict;
        const bool may_be_for_showing =
            (live.has_terminal && verdict == Verdict::TLE && attempt.outcome.printed > kibibytes(64)) ||
            (live.joins_streams && verdict == Verdict::OLE);
        if (may_be_for_showing && input_->is_kept() && !(input_->is_still_open() && !input_->is_typed())) {
            console_.progress("running it again, without showing its output", 0, 0);
            const CaseResult quiet =
                Evaluator(target_.prepared, evaluator.solution(), console_).judge(worker, test).result;
            if (!quiet.failed()) {
                attempt.result.evidence->hint = fmt::format(
                    "that comes of showing so much here: as `judge test` runs it, it takes {}; send the output to a "
                    "file with >",
                    describe(quiet.cpu));
            }
        }
        return attempt;
    }

    int run_once(const Evaluator& evaluator) {
        CaseResult result = watch(evaluator).result;
        streams_.end_line();
        const Case& test = input_->as_case();
        if (result.verdict == Verdict::RTE && input_->is_kept())
            explain_crash(context_.job, target_.prepared, evaluator.solution(), test, result);
        console_.print(render_ending(result, evaluator.limits_on(test), has_interactor(), style_));
        if (result.verdict == Verdict::AC) return 0;
        return result.verdict == Verdict::JE ? 2 : 1;
    }

    const RunOptions& options_;
    CommandContext context_{options_.judging.workers, true};
    Console& console_ = context_.console;
    const Style& style_ = console_.style();
    fs::path solution_ = existing_program(options_.solution, "solution");
    RunTarget target_ = find_run_target(context_, solution_, options_.input, options_.judging.overrides);
    PassedStreams streams_{options_.save && !options_.mode.for_gdb};
    std::optional<RunInput> input_;
};

}  // namespace

Action define_run(CLI::App& command) {
    const auto options = std::make_shared<RunOptions>();
    command.add_option("SOLUTION", options->solution, "a source file, a folder of sources or an executable")
        ->required();
    command.add_option("INPUT", options->input, "a file, or the name of one of its cases (default: stdin)");
    command.add_flag("--save", options->save, "keep the input as a new case; on a terminal it asks for the answer");
    command.add_flag("--gdb", options->mode.for_gdb, "open a debug build in gdb, on that input");
    add_debug_option(command, options->mode.sanitized);
    add_judging_options(command, options->judging);
    for (const char* name : {"--compare", "--ignore-case", "--tolerance", "--checker"})
        command.remove_option(command.get_option(name));
    command.footer(R"(It builds with the local flags, such as -DLOCAL, and does not check the output.
The exit status is 0 if the program ends well and within its limits.

Examples:
  judge run a.cpp
  judge run a.cpp sample-2 --gdb
  python3 gen.py | judge run a.cpp --save)");
    return [options] {
        take_pipe_as_stdin(options->input);
        return RunCommand(*options).run();
    };
}

}  // namespace judge
