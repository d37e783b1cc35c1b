#include <set>

#include "base/text.h"
#include "cli/help.h"
#include "cli/online/completion.h"

namespace judge {
namespace {

constexpr const char* kBashScript = R"script(# Bash completion for judge.
_judge() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} options='' words='' name
    COMPREPLY=()
    case "${COMP_WORDS[1]}" in
@OPTIONS@    esac
    if ((COMP_CWORD == 1)); then
        words='@COMMANDS@ --help --version'
    elif [[ $current == -* ]]; then
        words=$options
    elif [[ ' @VALUED@ ' == *" $previous "* ]]; then
        case $previous in
@CHOICES@        esac
    else
        case "${COMP_WORDS[1]} $COMP_CWORD" in
            @SOLUTIONS@) ;;
            *) while IFS= read -r name; do
                [[ $name == "$current"* ]] && COMPREPLY+=("$name")
            done < <("$1" completion --problems 2>/dev/null) ;;
        esac
        ((${#COMPREPLY[@]})) && mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
        return 0
    fi
    [[ -n $words ]] && mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    return 0
}
complete -o default -o filenames -F _judge judge
)script";

}  // namespace

std::string bash_completion(const CLI::App& app) {
    std::string options;
    std::set<std::string> choices;
    std::set<std::string> valued;
    Strings commands;
    Strings without_problem;
    for (const CLI::App* command : app.get_subcommands({})) {
        const std::string& name = commands.emplace_back(command->get_name());
        Strings flags;
        int word_number = 2;
        for (const CLI::Option* option : command->get_options()) {
            const std::string spellings = replace_all(option->get_name(false, true), ",", " ");
            if (option->get_positional()) {
                if (!takes_problem(*option)) without_problem.push_back(fmt::format("'{} {}'", name, word_number));
                ++word_number;
                continue;
            }
            flags.push_back(spellings);
            if (option->get_expected_min() > 0) valued.insert(spellings);
            if (const std::string value = value_name(*option); contains(value, "|"))
                choices.insert(
                    fmt::format("            {}) words='{}' ;;\n", option->get_name(), replace_all(value, "|", " ")));
        }
        options += fmt::format("        {}) options='{}' ;;\n", name, joined(flags, " "));
    }
    std::string script = replace_all(kBashScript, "@OPTIONS@", options);
    script = replace_all(script, "@VALUED@", joined(valued, " "));
    script = replace_all(script, "@CHOICES@", joined(choices, ""));
    script = replace_all(script, "@SOLUTIONS@", joined(without_problem, " | "));
    return replace_all(script, "@COMMANDS@", joined(commands, " "));
}

}  // namespace judge
