#include "base/escape.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "corpus/generation.h"
#include "corpus/missing_answers.h"
#include "package/formats/icpc/icpc.h"
#include "package/lookup.h"
#include "package/new_case.h"

namespace judge {
namespace {

struct GenerateOptions {
    Strings problems;
    bool update = false;
    WorkerOptions workers;
};

/// As in "hashes match".
std::string state_of_hashes(const Recipe& recipe, const Generation& generation, const Style& style) {
    if (!generation.faults.empty()) return style.bad("hashes do not match");
    if (generation.recorded) return "hashes recorded in " + printable(shown(recipe.hashes_file));
    return recipe.hashes_file.empty() ? "it records no hashes" : "hashes match";
}

/// False if there is a fault.
bool generate_one(CommandContext& context, const Problem& problem, bool update) {
    Console& console = context.console;
    const bool is_other_tools = problem.recipe && problem.recipe->is_other_tools();
    if (update && is_other_tools)
        throw Error("{} is in another tool's layout, and judge writes nothing there; leave out --update",
                    problem.origin.folder);
    if (update || (problem.origin.is_unpacked && !is_other_tools)) require_writable(problem);
    for (const fs::path& answer : write_missing_answers(context.job, problem)) console.report_written(answer);
    const std::string name = printable(problem.name);
    if (!problem.recipe) {
        console.print(fmt::format("{}: nothing to generate, as it has no {}\n", name, kPlanFile));
        return true;
    }
    // A first record replaces nothing.
    const bool records = !is_other_tools && (update || !fs::exists(problem.recipe->hashes_file));
    const Generation generation =
        generate(context.job, problem, records ? HashPolicy::update : HashPolicy::check, {.forks = true});
    for (const std::string& fault : generation.faults)
        console.print(fmt::format("{} {}\n", console.style().bad("error:"), printable(fault)));
    const std::size_t count = generation.made + generation.kept;
    console.print(fmt::format("{}: {}, {} made now; {}\n", name, counted(count, "generated case"), generation.made,
                              state_of_hashes(*problem.recipe, generation, console.style())));
    if (count > 0 && !generation.in_cache.folder.empty())
        console.print(fmt::format("the generated cases are in {}\n", printable(shown(generation.in_cache.folder))));
    return generation.faults.empty();
}

int run_generate(const GenerateOptions& options) {
    CommandContext context(options.workers);
    int status = 0;
    Cache& cache = context.toolchain.cache();
    for (Problem& problem : find_problems(options.problems, cache)) {
        if (!generate_one(context, with_recipes_headers(cache, std::move(problem)), options.update)) status = 1;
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
