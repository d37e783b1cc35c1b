#include "base/escape.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "corpus/generation.h"
#include "package/formats/icpc.h"
#include "package/lookup.h"
#include "package/new_case.h"

namespace judge {
namespace {

struct GenerateOptions {
    Strings problems;
    bool update = false;
    WorkerOptions workers;
};

/// False if there is a fault.
bool generate_one(CommandContext& context, const Problem& problem, bool update) {
    Console& console = context.console;
    if (update || problem.origin.is_unpacked) require_writable(problem);
    for (const fs::path& answer : write_missing_answers(context.job, problem)) console.report_written(answer);
    const std::string name = printable(problem.name);
    if (!problem.recipe) {
        console.print(fmt::format("{}: nothing to generate, as it has no {}\n", name, kPlanFile));
        return true;
    }
    // A first record replaces nothing.
    const fs::path& hashes = problem.recipe->hashes_file;
    const Generation generation =
        generate(context.job, problem, update || !fs::exists(hashes) ? HashPolicy::update : HashPolicy::check);
    for (const std::string& fault : generation.faults)
        console.print(fmt::format("{} {}\n", console.style().bad("error:"), printable(fault)));
    const std::string sound = generation.recorded ? "hashes recorded in " + printable(shown(hashes)) : "hashes match";
    console.print(fmt::format("{}: {}, {} made now; {}\n", name,
                              counted(generation.made + generation.kept, "generated case"), generation.made,
                              generation.faults.empty() ? sound : console.style().bad("hashes do not match")));
    return generation.faults.empty();
}

int run_generate(const GenerateOptions& options) {
    CommandContext context(options.workers);
    int status = 0;
    for (const Problem& problem : find_problems(options.problems, context.toolchain.cache())) {
        if (!generate_one(context, problem, options.update)) status = 1;
    }
    return status;
}

}  // namespace

Action define_generate(CLI::App& command) {
    const auto options = std::make_shared<GenerateOptions>();
    command.add_option("PROBLEM", options->problems, "a name or a package (default: every problem of the kit)")
        ->take_all();
    command.add_flag("--update", options->update, "record new hashes");
    add_worker_options(command, options->workers);
    command.footer(R"(Examples:
  judge generate
  judge generate secret_cards --update)");
    return [options] { return run_generate(*options); };
}

}  // namespace judge
