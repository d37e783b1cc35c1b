#include "jobs/mutate/mutate.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "package/lookup.h"
#include "package/new_case.h"
#include "prepare/prepare.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct MutateOptions {
    std::string problem;
    Strings only;
    std::string reference;
    std::string generator;
    std::optional<std::uint32_t> seed;
    double seconds_per_survivor = 5;
    bool save = false;
    JudgingOptions judging;
};

void offer_cases(const Problem& problem, const std::string& group, const MutationResult& result, bool save,
                 Console& console) {
    const std::vector<std::vector<const Mutant*>> holes = result.holes_by_input();
    if (holes.empty() || obstacle_to_saving(problem)) return;
    const std::string cases = counted(holes.size(), "case");
    if (!save && !(Console::can_ask() && console.ask(fmt::format("Add {} to the corpus?", cases))))
        return console.print(fmt::format("--save adds {} to the corpus, which would catch them\n", cases));
    for (const std::vector<const Mutant*>& shown_together : holes) {
        const Mutant& hole = *shown_together.front();
        const std::string about = fmt::format("Catches a slip in line {} of the reference: {}", hole.mutation.line,
                                              summary_of(hole.mutation));
        console.report_written(add_case(problem, group, "regression", hole.proof->text_case, about));
    }
}

int run_mutate(const MutateOptions& options) {
    CommandContext context(options.judging.workers);
    auto [problem, part] = find_cases(options.problem, context.toolchain.cache());
    if (const auto obstacle = options.save ? obstacle_to_saving(problem) : std::nullopt) throw Error("{}", *obstacle);
    const PreparedProblem prepared =
        prepare(context.job, std::move(problem), options.judging.overrides, {part, options.only});
    // Without --save too, since it offers to save what it finds.
    const NewCaseRules rules = rules_for_new_case(*prepared.problem, {.part = part, .is_saved = true});
    const MutationResult result = mutate(context.job, prepared,
                                         {options.reference, options.generator, options.seed.value_or(1),
                                          from_seconds(options.seconds_per_survivor), rules.settings});
    context.console.print(render_mutation(result, context.console.style()));
    offer_cases(*prepared.problem, rules.group, result, options.save, context.console);
    if (const std::size_t errors = result.count(MutantStatus::judge_error); errors > 0) {
        throw Error("{} could not be judged; a checker or interactor has to reject a wrong output, not break on it",
                    counted(errors, "mutant"));
    }
    return result.count(MutantStatus::hole) > 0 ? 1 : 0;
}

}  // namespace

Action define_mutate(CLI::App& command) {
    const auto options = std::make_shared<MutateOptions>();
    command.add_option("PROBLEM", options->problem, "a name, a package or a folder of cases")->required();
    add_only_option(command, options->only);
    add_reference_options(command, options->reference, options->save);
    add_generator_options(command, options->generator, options->seed);
    add_seconds_option(command, options->seconds_per_survivor, "the longest search for each survivor");
    add_judging_options(command, options->judging);
    command.footer(R"(It makes small changes to a copy of the reference. One that passes every case, but
fails on another valid input, shows a hole in the corpus.

Examples:
  judge mutate secret_cards
  judge mutate secret_cards --only sample)");
    return [options] { return run_mutate(*options); };
}

}  // namespace judge
