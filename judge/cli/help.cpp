#include "cli/help.h"

#include <string>

#include <fmt/format.h>

#include "base/text.h"
#include "report/style.h"

namespace judge {

std::string usage_of(const Subcommand& command) {
    std::string usage = fmt::format("judge {}", command.name);
    for (const Operand& operand : command.operands) {
        const std::string name = fmt::format("{}{}", operand.name, operand.repeats ? "..." : "");
        usage += operand.required ? ' ' + name : " [" + name + ']';
    }
    return usage + " [OPTIONS]";
}

std::string general_help() {
    std::string text =
        "judge tests solutions to programming-contest problems.\n\nUsage: judge COMMAND [ARGUMENTS]\n\nCommands:\n";
    for (const Subcommand& command : subcommands()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
    return text + R"(
Examples:
  judge test mine.cpp secret_cards
  judge test a.py
  judge verify

`judge COMMAND --help` shows a command's options, and `judge --version` the version.
Exit status: 0 all accepted or as expected; 1 a fault in a solution or corpus;
2 wrong usage, a broken problem or a judge error.
)";
}

std::string help_for(const Subcommand& command) {
    constexpr std::size_t kColumn = 26;
    std::string text =
        fmt::format("{}.\n\nUsage: {}\n\n{}\n\nOptions:\n", command.summary, usage_of(command), command.notes);
    for (const Flag& flag : command.flags) {
        const std::string left =
            fmt::format("  {} {}", replace_all(flag.names, ",", ", "), flag.value != nullptr ? flag.value : "");
        text += (left.size() < kColumn ? padded(left, kColumn) : left + '\n' + std::string(kColumn, ' ')) + flag.help +
                '\n';
    }
    return text;
}

}  // namespace judge
