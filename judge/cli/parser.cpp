#include "cli/parser.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "base/config.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/flags.h"
#include "cli/help.h"
#include "toolchain/language.h"

namespace judge {
namespace {

const Subcommand& command_named(const std::string& name) {
    std::vector<std::string> names;
    for (const Subcommand& command : subcommands()) {
        if (command.name == name) return command;
        names.emplace_back(command.name);
    }
    std::string hint = suggestion(name, names);
    if (hint.empty() && fs::exists(name)) hint = fmt::format(" (did you mean judge test {}?)", name);
    throw Error("there is no command \"{}\"{}; `judge --help` lists them", name, hint);
}

[[noreturn]] void refuse_unknown_option(const Subcommand& command, const std::string& word) {
    std::vector<std::string> known;
    for (const Flag& flag : command.flags) known.push_back(flag.long_name());
    const std::string name = word.substr(0, word.find('='));
    throw Error("{} has no option {}{}; `judge {} --help` lists them", command.name, name, suggestion(name, known),
                command.name);
}

void add_flag(CLI::App& app, const Flag& flag, Options& options) {
    const auto take = [&flag, &options](const std::string& text) {
        if (flag.value != nullptr && text.empty())
            throw Error("{} needs {}, but is given nothing", flag.long_name(), flag.value);
        flag.set(options, text);
        if (!flag.bears_on_verdicts) return;
        options.judging.words.push_back(flag.long_name());
        if (flag.value != nullptr) options.judging.words.push_back(text);
    };
    if (flag.value == nullptr) {
        app.add_flag_callback(flag.names, [take] { take(""); })->disable_flag_override();
    } else {
        app.add_option(flag.names)->type_name(flag.value)->take_all()->each(take);
    }
}

void take_operands(const Subcommand& command, const std::vector<std::string>& words, Options& options) {
    std::size_t next = 0;
    for (const Operand& operand : command.operands) {
        if (operand.required && next == words.size())
            throw Error("{} is missing; usage: {}", operand.name, usage_of(command));
        for (bool wants = true; wants && next < words.size(); wants = operand.repeats) {
            if (words[next].empty()) throw Error("{} is an empty word; usage: {}", operand.name, usage_of(command));
            operand.set(options, words[next++]);
        }
    }
    if (next < words.size()) throw Error("{} is one argument too many; usage: {}", words[next], usage_of(command));
}

std::optional<Options> parse_command(const Subcommand& command, std::vector<std::string> arguments) {
    Options options{.command = command.run, .command_line = Words{command.name} + arguments};
    if (const char* chosen = std::getenv("JUDGE_CONTAINMENT"); chosen != nullptr && *chosen != '\0') {
        options.containment = containment_from("JUDGE_CONTAINMENT", chosen);
    }
    CLI::App app;
    app.allow_extras();
    for (const Flag& flag : command.flags) add_flag(app, flag, options);
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        Console().print(help_for(command));
        return std::nullopt;
    } catch (const CLI::ParseError& fault) {
        throw Error("{}; `judge {} --help` lists the options", fault.what(), command.name);
    }
    std::vector<std::string> operands;
    bool options_ended = false;
    for (const std::string& word : app.remaining()) {
        if (options_ended || !word.starts_with('-')) {
            operands.push_back(word);
        } else if (options_ended = word == "--"; !options_ended) {
            refuse_unknown_option(command, word);
        }
    }
    take_operands(command, operands, options);
    return options;
}

}  // namespace

std::optional<Options> parse_command_line(std::vector<std::string> arguments) {
    if (arguments.empty()) throw Error("no command given\n\n{}", trim(general_help()));
    const std::string first = arguments.front();
    arguments.erase(arguments.begin());
    if (first == "--version") {
        Console().print("judge " JUDGE_VERSION "\n");
    } else if (first == "--help" || first == "-h" || first == "help") {
        Console().print(arguments.empty() ? general_help() : help_for(command_named(arguments.front())));
    } else {
        return parse_command(command_named(first), std::move(arguments));
    }
    return std::nullopt;
}

}  // namespace judge
