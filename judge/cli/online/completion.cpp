#include "cli/online/completion.h"

#include <memory>

#include "base/paths.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "package/lookup.h"

namespace judge {

bool takes_problem(const CLI::Option& operand) {
    return operand.get_name() == "PROBLEM" || operand.get_name() == "CASES";
}

Action define_completion(CLI::App& command) {
    const auto for_zsh = std::make_shared<bool>();
    add_choice(
        command, "--shell", {"bash", "zsh"}, [for_zsh](std::size_t place) { *for_zsh = place == 1; },
        "which shell it is for (default: bash)");
    const CLI::Option* const problems =
        command.add_flag("--problems")->description("print the problems' names, as the script asks for them");
    command.footer(R"(Examples:
  source <(judge completion)
  source <(judge completion --shell zsh))");
    return [&command, for_zsh, problems] {
        Console console;
        if (!*problems) console.print((*for_zsh ? zsh_completion : bash_completion)(*command.get_parent()));
        for (const std::string& name : *problems ? problem_names() : Strings()) {
            if (is_plain_file_name(name)) console.print(name + '\n');
        }
        return 0;
    };
}

}  // namespace judge
