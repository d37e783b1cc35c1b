#include "cli/commands.h"
#include "cli/console.h"
#include "cli/shared_options.h"
#include "package/lookup.h"
#include "package/starter.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct NewOptions {
    std::string name;
    StarterKind kind = StarterKind::plain;
};

int run_new(const NewOptions& options) {
    const auto& [name, kind] = options;
    Console console;
    for (const fs::path& file : add_starter_problem(kit_at_hand(), name, kind)) console.wrote(file);
    console.say(render_next_steps(name, kind));
    return 0;
}

}  // namespace

Action define_new(CLI::App& command) {
    const auto options = std::make_shared<NewOptions>();
    command.add_option("NAME", options->name, "letters, digits, - and _")->required();
    add_choice(
        command, "--with", {"checker", "interactor", "subtasks"},
        [options](std::size_t place) { options->kind = static_cast<StarterKind>(place + 1); },
        "for several right answers, a dialogue, or partial scores");
    command.get_option("--with")->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    command.footer(R"(Outside a kit, the working folder becomes one. Nothing is overwritten.

Examples:
  judge new two_piles
  judge new guess_it --with interactor)");
    return [options] { return run_new(*options); };
}

}  // namespace judge
