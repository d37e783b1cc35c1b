#include "jobs/mutate/mutate.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "package/new_case.h"
#include "report/terminal.h"

namespace judge {
namespace {

void offer_cases(const MutateResult& result, bool save, Console& console) {
    const std::vector<std::vector<const Mutant*>> holes = result.mutation.holes_by_input();
    if (holes.empty() || obstacle_to_saving(*result.problem)) return;
    const std::string cases = counted(holes.size(), "case");
    if (!save && !(Console::can_ask() && console.ask(fmt::format("Add {} to the corpus?", cases))))
        return console.say(fmt::format("--save adds {} to the corpus, which would catch them\n", cases));
    for (const std::vector<const Mutant*>& shown_together : holes) {
        const Mutant& hole = *shown_together.front();
        const std::string about = fmt::format("Catches a slip in line {} of the reference: {}", hole.mutation.line,
                                              summary_of(hole.mutation));
        console.wrote(
            add_case(*result.problem, result.group_for_new_cases, "regression", hole.proof->text_case, about));
    }
}

int run_mutate(const CommandOptions<MutateRequest>& options) {
    CommandContext context(options.judging.workers);
    const MutateResult result = mutate(context.job, options.request);
    context.console.say(render_mutation(result.mutation, context.console.style()));
    offer_cases(result, options.request.save, context.console);
    if (const std::size_t errors = result.mutation.count(MutantStatus::judge_error); errors > 0) {
        throw Error("{} could not be judged; a checker or interactor has to reject a wrong output, not break on it",
                    counted(errors, "mutant"));
    }
    return result.mutation.count(MutantStatus::hole) > 0 ? 1 : 0;
}

}  // namespace

Action define_mutate(CLI::App& command) {
    const auto options = std::make_shared<CommandOptions<MutateRequest>>();
    MutateRequest& request = options->request;
    command.add_option("PROBLEM", request.problem, "a name, a package or a folder of cases")->required();
    add_only_option(command, request.only);
    add_reference_options(command, request.reference, request.save);
    add_generator_options(command, request.generator, request.seed);
    add_seconds_option(command, request.search_time, "the longest search for each survivor");
    add_judging_options(command, request.overrides, options->judging);
    command.footer(R"(It makes small changes to a copy of the reference. One that passes every case, but
fails on another valid input, shows a hole in the corpus. The exit status is 1 for a hole.

Examples:
  judge mutate secret_cards
  judge mutate secret_cards --only sample)");
    return [options] { return run_mutate(*options); };
}

}  // namespace judge
