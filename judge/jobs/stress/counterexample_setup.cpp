#include <algorithm>
#include <utility>

#include "base/escape.h"
#include "base/paths.h"
#include "evaluate/evaluation.h"
#include "jobs/stress/counterexample.h"
#include "jobs/stress/inputs/inferred_format.h"
#include "jobs/stress/inputs/input_generator.h"
#include "package/lookup.h"
#include "package/roles.h"
#include "prepare/prepare.h"
#include "prepare/revision.h"

namespace judge {
namespace {

/// A reference that only its name has chosen may be left over from another problem, or be half written. A brute force
/// may well be too slow for some of the samples.
void try_on_samples(const JobContext& context, const PreparedProblem& prepared, const fs::path& reference) {
    constexpr std::size_t kMostSamples = 8;
    const Problem& problem = *prepared.problem;
    std::vector<const Case*> samples = smallest_cases(problem);
    std::erase_if(samples, [&](const Case* test) { return test->answer.empty() || !problem.task.has_answers(); });
    samples.resize(std::min(samples.size(), kMostSamples));
    const Build build{context.toolchain.require(solution_request(problem, reference), "reference")};
    const Limits limits{std::chrono::seconds(1), problem.limits.jury.memory};
    const RunResult run = evaluate(context, prepared.with_cases(samples).with_limits(limits), reference, build, {});

    auto failure =
        std::ranges::find_if(run.cases, [](const CaseResult& one) { return one.failed() && !one.exceeds_a_limit(); });
    const std::size_t passed = run.count(Verdict::AC);
    if (failure == run.cases.end() && passed == 0) failure = std::ranges::find_if(run.cases, &CaseResult::failed);
    if (failure != run.cases.end()) {
        if (failure->verdict == Verdict::JE) throw Error("on {}, {}", failure->name, failure->message_and_hint());
        throw Error(
            "{} would be the reference, but it gets {} on {}: {}\n`judge test {}` shows more, and --reference takes it "
            "as it is",
            reference, name_of(failure->verdict), failure->name, failure->message_and_hint(),
            shell_quoted(as_operand(shown(reference))));
    }
    context.observer.note("brute", fmt::format("the reference is {}, {}", reference,
                                               samples.empty() ? "which no sample has checked"
                                                               : fmt::format("which passes {} of {}", passed,
                                                                             counted(samples.size(), "sample"))));
}

}  // namespace

CounterexampleSetup set_up(const JobContext& context, const CounterexampleRequest& request, const InputOrigin& origin) {
    const fs::path solution = existing_program(request.solution, "solution");
    if (!request.output.empty()) check_output_path(request.output, origin.file);
    auto [found, part] = find_problem_for(solution, request.problem, origin.file, context.toolchain.cache());
    if (const auto obstacle = request.save ? obstacle_to_saving(found) : std::nullopt) throw Error("{}", *obstacle);
    auto revision = std::make_unique<TemporaryFolder>();
    fs::path reference;
    if (!request.reference.empty()) {
        reference = find_old_solution(request.reference, solution, revision->path(), "reference");
        add_old_variant(found, reference, solution, revision->path());
    }
    std::optional<StatementFile> statement =
        statement_for(found, solution, request.statement, request.overrides, context.observer);
    const Overrides overrides =
        statement ? statement->added_to(request.overrides, context.observer) : request.overrides;
    const PreparedProblem prepared = prepare(context, std::move(found), overrides, {.none = true});
    prepared.require_verdicts();
    const Problem& problem = *prepared.problem;
    if (reference.empty() && origin.needs_answers) reference = reference_for(problem, solution);

    const bool looks_for_brute = reference.empty() && origin.needs_answers && problem.programs.reference.empty();
    if (looks_for_brute) reference = source_beside(solution, kReferenceStem, "--reference");
    const bool looks_for_generator =
        origin.file.empty() && origin.needs_answers && !has_generator(context.toolchain, problem, origin.generator);
    const fs::path found_generator = looks_for_generator ? source_beside(solution, kGeneratorStem, "--generator") : "";

    std::vector<BuildRequest> builds = validator_requests(problem);
    builds.push_back(solution_request(problem, solution, {.sanitized = request.debug}));
    if (!reference.empty()) builds.push_back(solution_request(problem, reference));
    const fs::path generator = origin.file.empty() ? chosen_generator(problem, origin.generator).generator : fs::path();
    for (const fs::path& program : {generator, found_generator}) {
        if (!program.empty()) builds.push_back(jury_request(problem, program));
    }
    context.build_ahead(builds);
    if (looks_for_brute && !reference.empty()) try_on_samples(context, prepared, reference);

    const NewCaseRules rules = rules_for_new_case(problem, {part, origin.file, request.output, request.save});
    if (rules.are_not_its_own)
        context.observer.note("rules",
                              "--save judges an input by the rules of the group that it is saved in, not by its own");
    const auto settings = std::make_shared<CaseSettings>(*rules.settings);
    Limits limits = prepared.limits;
    limits.cpu = std::exchange(settings->time_limit, std::nullopt).value_or(limits.cpu);
    limits.memory = std::exchange(settings->memory_limit, std::nullopt).value_or(limits.memory);
    return {request,
            origin.file,
            solution,
            reference,
            std::move(revision),
            prepared.with_limits(limits),
            settings,
            rules,
            std::move(statement),
            overrides,
            found_generator};
}

fs::path reference_for(const Problem& problem, const fs::path& solution) {
    const Programs& programs = problem.programs;
    if (!programs.reference.empty() && programs.reference != solution) return programs.reference;
    for (const Variant& variant : programs.variants) {
        if (variant.name.starts_with("accepted/") && variant.source != solution) return variant.source;
    }
    return {};
}

std::string advice_on_reference(const Problem& problem) {
    if (!problem.programs.reference.empty()) return "give --reference, since this solution is the problem's own";
    return "write a brute.py or brute.cpp beside the solution, or give --reference";
}

}  // namespace judge
