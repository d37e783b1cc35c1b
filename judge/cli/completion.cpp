#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>

#include "base/paths.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/grammar.h"
#include "package/lookup.h"

namespace judge {
namespace {

constexpr const char* kCompletionScript = R"script(# Bash completion for judge.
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

std::string completion_script() {
    std::string options;
    std::set<std::string> choices;
    std::set<std::string> valued;
    std::vector<std::string> commands;
    std::vector<std::string> without_problem;
    for (const Subcommand& command : subcommands()) {
        commands.emplace_back(command.name);
        std::string names = "--help";
        for (const Flag& flag : command.flags) {
            names += ' ' + replace_all(flag.names, ",", " ");
            if (flag.value != nullptr) valued.insert(replace_all(flag.names, ",", " "));
            if (flag.value != nullptr && contains(flag.value, "|"))
                choices.insert(fmt::format("            {}) words='{}' ;;\n", flag.long_name(),
                                           replace_all(flag.value, "|", " ")));
        }
        options += fmt::format("        {}) options='{}' ;;\n", command.name, names);
        for (std::size_t i = 0; i < command.operands.size(); ++i) {
            const std::string_view name = command.operands[i].name;
            if (name != "PROBLEM" && name != "CASES")
                without_problem.push_back(fmt::format("'{} {}'", command.name, i + 2));
        }
    }
    std::string script = replace_all(kCompletionScript, "@OPTIONS@", options);
    script = replace_all(script, "@VALUED@", joined(valued, " "));
    script = replace_all(script, "@CHOICES@", joined(choices, ""));
    script = replace_all(script, "@SOLUTIONS@", joined(without_problem, " | "));
    return replace_all(script, "@COMMANDS@", joined(commands, " "));
}

}  // namespace

int run_completion(const Options& options) {
    Console console;
    if (!options.all) console.print(completion_script());
    for (const std::string& name : options.all ? problem_names() : std::vector<std::string>()) {
        if (is_plain_file_name(name)) console.print(name + '\n');
    }
    return 0;
}

}  // namespace judge
