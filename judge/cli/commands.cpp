#include "cli/commands.h"

#include <unistd.h>

#include <algorithm>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/config.h"
#include "base/escape.h"
#include "base/installation.h"
#include "cli/console.h"
#include "cli/help.h"
#include "package/lookup.h"
#include "sandbox/process/launch.h"

namespace judge {
namespace {

struct CommandEntry {
    const char* activity;
    const char* name;
    const char* summary;
    DefineCommand define;
};

std::vector<CommandEntry> command_table(const OnlineCommands& online) {
    const char* const solving = "Solving a problem";
    const char* const debugging = "Finding a bug";
    const char* const setting = "Setting a problem";
    const char* const other = "Other commands";
    return {
        {solving, "test", "Run a solution on every case, and show the first failure", define_test},
        {solving, "run", "Run a solution once, on typed input, a pipe, a file or a case", define_run},
        {solving, "listen", "Receive problems from the Competitive Companion browser extension", online.listen},
        {solving, "submit", "Check a solution, send it to a judge, and wait for the verdict", online.submit},
        {solving, "bundle", "Put a C or C++ solution and its local headers into one file", define_bundle},
        {debugging, "stress", "Search for an input on which a solution fails, and shrink it", define_stress},
        {debugging, "shrink", "Make a failing input small", define_shrink},
        {debugging, "format", "Show or infer the input format, and make or check inputs by it", define_format},
        {debugging, "diff", "Show what changed between two solutions: verdicts, time, memory", define_diff},
        {setting, "new", "Add a small working problem to the kit, or start a kit", define_new},
        {setting, "generate", "Make the generated cases and missing answers, and check their hashes", define_generate},
        {setting, "verify", "Check that the corpus is valid and every variant ends as expected", define_verify},
        {setting, "mutate", "Find bugs that the corpus would let through", define_mutate},
        {setting, "export", "Write a self-contained package for a real judge", define_export},
        {other, "report", "Merge saved reports and show them", define_report},
        {other, "doctor", "Show the compilers found and the containment in force", define_doctor},
        {other, "completion", "Print a script that completes commands and options in bash or zsh", online.completion},
        {other, "manual", "Print all commands and options as a manual page", online.manual}};
}

constexpr const char* kGeneralNotes = R"(Examples:
  judge test
  judge test mine.cpp secret_cards
  judge stress
  judge verify

`judge COMMAND --help` shows a command's options. Exit status: 0 all accepted or as expected; 1 a fault in a solution
or corpus; 2 wrong usage, a broken problem, a judge error or output that cannot be written.)";

/// Loading libcurl takes several milliseconds, which every `judge test` would pay. So the commands that need the
/// network are in a second executable.
[[noreturn]] void hand_over(const Strings& arguments) {
    const Strings command_line = Strings{installation().online} + arguments;
    execv(command_line.front().c_str(), pointers_to(command_line).data());
    throw_errno("cannot start {}", installation().online);
}

[[noreturn]] void refuse_command(const std::string& name, const CLI::App& app) {
    Strings names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    std::string hint = suggestion(name, names);
    if (hint.empty() && fs::exists(name)) hint = fmt::format(" (did you mean judge test {}?)", name);
    throw Error("there is no command \"{}\"{}; `judge --help` lists them", name, hint);
}

std::string complaint_about_extras(const CLI::App& command) {
    Strings extras = command.get_parent()->remaining(true);
    std::erase(extras, "--");
    const auto unknown = std::ranges::find_if(extras, [](const std::string& word) { return word.starts_with('-'); });
    if (unknown == extras.end()) {
        const bool is_solution =
            command.get_name() == "test" && !extras.empty() && looks_like_program(extras.front(), {});
        return (extras.empty() ? "--" : extras.front()) + " is one argument too many" +
               (is_solution ? "; --each judges a folder of solutions" : "");
    }
    Strings known;
    for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
    const std::string name = unknown->substr(0, unknown->find('='));
    return fmt::format("{} has no option {}{}", command.get_name(), name, suggestion(name, known));
}

/// CLI11 would end a list of operands at --.
void protect_paths(Strings& arguments) {
    const auto dashes = std::ranges::find(arguments, "--");
    for (auto word = dashes; word != arguments.end(); ++word) {
        if (word != dashes) *word = as_operand(*word);
    }
    if (dashes != arguments.end()) arguments.erase(dashes);
}

/// CLI11 would take the word [a] for a list with the one item a. So while it parses, such a word ends with this, which
/// no argument can hold.
constexpr std::string_view kBracketGuard("\0", 1);

std::string without_guard(const std::string& text) {
    return replace_all(text, kBracketGuard, "");
}

std::string help_text(const CLI::App& command, int descriptor) {
    return as_text(help_of(command), std::min(style_for(descriptor).width, Style().width));
}

/// Returns whether the command is to be run. It is not if only the help was asked for.
bool parse(CLI::App& app, CLI::App& command, Strings arguments) {
    for (CLI::Option* option : command.get_options()) {
        option->transform(without_guard);
        if (option->get_name() != "--tool-accepts")
            option->check([](const std::string& text) { return text.empty() ? "an empty word is no value" : ""; });
        if (option->get_expected_min() == 0) option->disable_flag_override();
        if (is_repeated_operand(*option)) protect_paths(arguments);
    }
    for (std::string& word : arguments) {
        // After a bare "--option=", CLI11 would take the next word for the value.
        if (word.ends_with(']') || (word.starts_with("--") && word.ends_with('='))) word += kBracketGuard;
    }
    std::ranges::reverse(arguments);
    std::string complaint;
    try {
        app.parse(arguments);
        return true;
    } catch (const CLI::CallForHelp&) {
        Console().print(help_text(command, STDOUT_FILENO));
        return false;
    } catch (const CLI::ExtrasError&) {
        complaint = without_guard(complaint_about_extras(command));
    } catch (const CLI::ParseError& fault) {
        complaint = replace_all(fault.what(), ": takes ", " takes ");
    }
    throw Error("{}; see `judge {} --help`", complaint, command.get_name());
}

}  // namespace

int run_command(Strings arguments, const OnlineCommands& online) {
    CLI::App app("judge tests solutions to programming-contest problems.", "judge");
    app.option_defaults()->take_last()->group("Options");
    app.set_help_flag("-h,--help", "show this help");
    const std::vector<CommandEntry> table = command_table(online);
    for (const CommandEntry& entry : table) app.add_subcommand(entry.name, entry.summary)->group(entry.activity);
    app.require_subcommand(1)->footer(kGeneralNotes)->add_flag("--version")->description("show the version");

    if (arguments.empty()) throw Error("no command given\n\n{}", trim(help_text(app, STDERR_FILENO)));
    const bool asks_for_help = arguments[0] == "help" || arguments[0] == "--help" || arguments[0] == "-h";
    if (arguments[0] == "--version" || (asks_for_help && arguments.size() == 1)) {
        Console().print(asks_for_help ? help_text(app, STDOUT_FILENO) : "judge " JUDGE_VERSION "\n");
        return 0;
    }
    if (asks_for_help) arguments = {arguments[1], "--help"};

    const auto named = std::ranges::find(table, arguments[0], &CommandEntry::name);
    if (named == table.end()) refuse_command(arguments[0], app);
    if (named->define == nullptr) hand_over(arguments);
    // Declaring every command's options would add to each start, and only these two commands need them.
    const bool describes_all = named->define == online.completion || named->define == online.manual;
    for (const CommandEntry& entry : table) {
        if (describes_all && &entry != &*named) entry.define(*app.get_subcommand(entry.name));
    }
    CLI::App& command = *app.get_subcommand(named->name);
    const Action action = named->define(command);
    return parse(app, command, std::move(arguments)) ? action() : 0;
}

}  // namespace judge
