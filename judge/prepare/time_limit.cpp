#include "prepare/time_limit.h"

#include <algorithm>
#include <chrono>
#include <vector>

#include "base/sha256.h"
#include "evaluate/evaluation.h"

namespace judge {
namespace {

/// The time limit for the runs that a limit is inferred from.
constexpr Duration kLongestTimedRun = std::chrono::seconds(60);

bool bounds_from_below(const Expectation& demand) {
    return demand.bounds_time_limit && !demand.permitted.contains(Verdict::TLE);
}

bool must_be_in_time(const Variant& variant) {
    return std::ranges::any_of(variant.expectations, bounds_from_below);
}

/// Sizes stand in for the inputs, which may be gigabytes. Limits and jury count, as they can cut a run short.
std::string timing_key(const PreparedProblem& prepared) {
    const Programs& programs = prepared.problem->programs;
    Sha256 hash;
    hash.add_field(fmt::format("slowest variant {} {}", prepared.limits.memory.count, prepared.limits.output.count));
    hash.add_field(prepared.jury.interactor ? prepared.jury.interactor->identity() : "");
    for (const Variant& variant : programs.variants) {
        if (!must_be_in_time(variant)) continue;
        hash.add_field(variant.name)
            .add_field(fs::is_directory(variant.source) ? seal_of(variant.source) : sha256_of_file(variant.source));
    }
    for (const Case* test : prepared.cases)
        hash.add_field(test->name).add_field(std::to_string(fs::file_size(test->input)));
    return hash.finish();
}

std::map<std::size_t, RunResult> time_variants(const JobContext& context, const PreparedProblem& prepared) {
    const std::vector<Variant>& variants = prepared.problem->programs.variants;
    std::vector<BuildRequest> requests;
    for (const Variant& variant : variants) {
        if (must_be_in_time(variant)) requests.push_back(solution_request(*prepared.problem, variant.source));
    }
    context.build_ahead(requests);
    const EvaluationOptions options{.stop_at = [](const CaseResult& result) { return result.verdict == Verdict::TLE; },
                                    .explain_crash = false};
    std::map<std::size_t, RunResult> runs;
    for (std::size_t index = 0; index < variants.size(); ++index) {
        if (!must_be_in_time(variants[index])) continue;
        const Build build = context.toolchain.build(solution_request(*prepared.problem, variants[index].source));
        if (build.program) runs[index] = evaluate(context, prepared, variants[index].source, build, options);
    }
    return runs;
}

bool holds_under(const RunResult& run, const Limits& limits) {
    return std::ranges::all_of(run.cases, [&](const CaseResult& result) {
        return result.verdict != Verdict::TLE && result.cpu <= limits.cpu && result.wall <= limits.wall();
    });
}

}  // namespace

Duration slowest_in_time(const Variant& variant, const RunResult& run) {
    Duration slowest{};
    for (const Expectation& demand : variant.expectations) {
        for (const CaseResult& result : run.cases) {
            const bool counts =
                bounds_from_below(demand) && demand.applies_to(result.name) && result.verdict != Verdict::TLE;
            if (counts) slowest = std::max(slowest, result.cpu);
        }
    }
    return slowest;
}

Duration limit_above(Duration slowest, const TimeRule& rule) {
    const Duration least = from_seconds(to_seconds(slowest) * rule.above_passing);
    return rule.step * std::max<Duration::rep>(1, (least + rule.step - Duration(1)) / rule.step);
}

std::optional<InferredLimit> infer_time_limit(const JobContext& context, PreparedProblem prepared, bool may_recall) {
    const Problem& problem = *prepared.problem;
    const TimeRule& rule = problem.limits.time_rule.value();
    Cache& cache = context.toolchain.cache();
    const std::string key = timing_key(prepared);
    if (const std::optional<double> recalled = may_recall ? parse_number(cache.recall(key)) : std::nullopt)
        return InferredLimit{limit_above(from_seconds(*recalled), rule)};

    prepared.limits.cpu = kLongestTimedRun;
    std::map<std::size_t, RunResult> runs = time_variants(context, prepared);
    if (runs.empty()) return std::nullopt;
    Duration slowest{};
    for (const auto& [index, run] : runs)
        slowest = std::max(slowest, slowest_in_time(problem.programs.variants[index], run));
    cache.remember(key, fmt::format("{}", to_seconds(slowest)));

    prepared.limits.cpu = limit_above(slowest, rule);
    std::erase_if(runs, [&](const auto& entry) { return !holds_under(entry.second, prepared.limits); });
    for (auto& [index, run] : runs) run.limits = prepared.limits;
    return InferredLimit{prepared.limits.cpu, std::move(runs)};
}

}  // namespace judge
