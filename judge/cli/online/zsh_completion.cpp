#include "base/escape.h"
#include "base/text.h"
#include "cli/help.h"
#include "cli/online/completion.h"

namespace judge {
namespace {

constexpr const char* kZshScript = R"script(#compdef judge

_judge_problems() {
    local -a problems=(${(f)"$(_call_program problems $judge_program completion --problems 2>/dev/null)"})
    _alternative 'problems:problem:compadd -a problems' 'files:file:_files'
}

_judge() {
    local judge_program=$words[1]
    local -a judge_commands=(
@COMMANDS@    )
    if ((CURRENT == 2)); then
        if [[ $PREFIX == -* ]]; then
            compadd -- --help --version
        else
            _describe command judge_commands
        fi
        return
    fi
    shift words
    ((CURRENT--))
    case $words[1] in
@CASES@    esac
}

# This file is either loaded from fpath, as the function itself, or sourced.
if [[ $funcstack[1] == _judge ]]; then
    _judge "$@"
else
    compdef _judge judge
fi
)script";

/// What _arguments offers for the value.
std::string zsh_action(const CLI::Option& option) {
    const std::string value = value_name(option);
    if (contains(value, "|")) return '(' + replace_all(value, "|", " ") + ')';
    return option.get_positional() && takes_problem(option) ? "_judge_problems" : "_files";
}

Strings zsh_specifications(const CLI::Option& option) {
    if (option.get_positional())
        return {fmt::format("{}:{}:{}", is_repeated_operand(option) ? "*" : "", option.get_name(), zsh_action(option))};
    const std::string value = value_name(option);
    const std::string rest = fmt::format("[{}]{}", replace_all(option.get_description(), "]", "\\]"),
                                         value.empty() ? "" : fmt::format(":{}:{}", value, zsh_action(option)));
    Strings specifications;
    for (const std::string& name : option.get_snames()) specifications.push_back(fmt::format("*-{}{}", name, rest));
    for (const std::string& name : option.get_lnames()) specifications.push_back(fmt::format("*--{}{}", name, rest));
    return specifications;
}

}  // namespace

std::string zsh_completion(const CLI::App& app) {
    std::string commands;
    std::string cases;
    for (const CLI::App* command : app.get_subcommands({})) {
        commands += fmt::format("        {}\n", shell_quoted(command->get_name() + ':' + command->get_description()));
        cases += fmt::format("        {}) _arguments -S :", command->get_name());
        for (const CLI::Option* option : command->get_options()) {
            for (const std::string& specification : zsh_specifications(*option))
                cases += " \\\n            " + shell_quoted(specification);
        }
        cases += " ;;\n";
    }
    return replace_all(replace_all(kZshScript, "@COMMANDS@", commands), "@CASES@", cases);
}

}  // namespace judge
