#include <fcntl.h>
#include <unistd.h>

#include "base/escape.h"
#include "evaluate/named_files.h"
#include "jobs/run/steps.h"
#include "sandbox/process/foreground.h"
#include "toolchain/environment.h"

namespace judge {
namespace {

// A failed assertion or a panic stops the program deep inside a library, where none of the user's variables are.
constexpr const char* kShowOwnFrame = R"(import os
def show_own_frame(event, folder=os.environ.pop('JUDGE_SOURCES')):
    frame, level = gdb.newest_frame() if isinstance(event, gdb.SignalEvent) else None, 0
    while frame and level < 100:
        table = frame.find_sal().symtab
        if table and os.path.isfile(table.fullname()) and os.path.realpath(table.fullname()).startswith(folder):
            return level and gdb.execute('frame %d' % level)
        frame, level = frame.older(), level + 1
gdb.events.stop.connect(show_own_frame)
)";

/// A program that has ended has no stack. gdb's exit status then says whether it ended well.
constexpr const char* kShowStack =
    "python gdb.execute('backtrace 30') if gdb.selected_inferior().pid else None; "
    "gdb.execute('quit ' + ('0' if str(gdb.parse_and_eval('$_exitcode')) == '0' else '1'))";

}  // namespace

bool open_in_gdb(const Evaluator& solution, RunInput& input, bool is_interactive, Observer& observer) {
    const Program& program = solution.solution();
    const Case& test = input.as_case();
    const Command command = program.command(solution.limits_on(test), test.settings->solution_arguments);
    const bool keeps_terminal = input.is_typed() && is_interactive;
    // With the input in a file, `run` can be given again and again.
    if (input.live() != nullptr && !keeps_terminal) input.read_to_end();
    if (!input.is_kept()) throw Error("the input is too large to be kept for gdb; give it as a file");

    const TemporaryFolder folder;
    const fs::path working = folder.path() / "run";
    fs::create_directory(working);
    for (const fs::path& files : {program.working_files.folder, test.settings->files}) {
        if (!files.empty()) copy_files(files, working);
    }
    copy_files(solution.prepared().open(test.input, folder.path() / "clean", observer).path, folder.path() / "input");
    provide_named_inputs(solution.named_files(), folder.path() / "input", working);
    // Reopening would empty a file that one of the streams is redirected to.
    if (!fs::is_regular_file("/proc/self/fd/1") && !fs::is_regular_file("/proc/self/fd/2"))
        link_reopened_outputs(solution.reopened_streams(), working);

    std::string arguments = "set args " + shell_words({command.arguments.begin() + 1, command.arguments.end()});
    if (!keeps_terminal) arguments += " < ../input";
    const fs::path sources = fs::is_directory(program.source) ? program.source : program.source.parent_path();
    Strings words{find_on_path("gdb").value(),   "--quiet", "--directory", sources, "-ex",
                  "set cwd " + working.native(), "-ex",     arguments};
    write_file(folder.path() / "own_frame.py", kShowOwnFrame);
    words = std::move(words) + Strings{"-x", folder.path() / "own_frame.py", "-ex", "set confirm off"};
    // Go would otherwise exit after a panic.
    for (const std::string& variable : command.environment + Strings{"GOTRACEBACK=crash"}) {
        // A sanitizer's report then stops the program where gdb can look at it.
        const bool is_for_sanitizer = contains(variable, "SAN_OPTIONS=");
        const std::string name = variable.substr(0, variable.find('='));
        const std::string setting = is_for_sanitizer ? name + "=detect_leaks=0:abort_on_error=1" : variable;
        words = std::move(words) + Strings{"-ex", "set environment " + setting};
    }
    // Where stdin was the input, gdb takes its commands from the terminal. With none it can only show the stack.
    const bool has_used_stdin = test.name == "stdin" && !input.is_typed();
    Descriptor commands(has_used_stdin ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO));
    if (isatty(commands.get()) != 1) commands = Descriptor();
    words = std::move(words) + Strings{"-ex", "run"} + (commands ? Strings() : Strings{"--batch", "-ex", kShowStack});
    if (!commands) commands = Descriptor(open("/dev/null", O_RDONLY | O_CLOEXEC));

    observer.note("gdb", "under gdb there are no limits and no containment; `run` starts it again on the same input");
    // gdb has a shell redirect the input, and not every user's shell would do that.
    const Strings environment =
        Strings{"SHELL=/bin/sh", "JUDGE_SOURCES=" + (sources / "").native()} + user_environment({"SHELL"});
    words.push_back(command.arguments.front());
    return run_in_foreground(words, environment, commands.get(),
                             std::min(solution.limits_on(test).memory, mebibytes(2048)));
}

}  // namespace judge
