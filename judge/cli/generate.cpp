#include "jobs/generate/generate.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "package/lookup.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct GenerateOptions {
    Strings problems;
    bool update = false;
    WorkerOptions workers;
};

int run_generate(const GenerateOptions& options) {
    CommandContext context(options.workers);
    int status = 0;
    for (Problem& problem : find_problems(options.problems, context.toolchain.cache())) {
        const GenerateResult result = generate_cases(context.job, {std::move(problem), options.update});
        context.console.say(render_generation(result, context.console.style()));
        if (result.generation && !result.generation->faults.empty()) status = 1;
    }
    return status;
}

}  // namespace

Action define_generate(CLI::App& command) {
    const auto options = std::make_shared<GenerateOptions>();
    command
        .add_option("PROBLEM", options->problems,
                    "a name, a package or a folder with a recipe (default: every problem of the kit)")
        ->take_all();
    command.add_flag("--update", options->update, "record new hashes");
    add_worker_options(command, options->workers);
    command.footer(R"(Examples:
  judge generate
  judge generate secret_cards --update)");
    return [options] { return run_generate(*options); };
}

}  // namespace judge
