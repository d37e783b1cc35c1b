#include "verify/time_limit.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/sha256.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "verify/expectations.h"

namespace judge {
namespace {

bool bounds_from_below(const Expectation& demand) {
    return demand.bounds_time_limit && !demand.permitted.contains(Verdict::TLE);
}

/// Covers what the times depend on. Sizes stand in for the inputs, which may be gigabytes.
std::string timing_key(const Problem& problem) {
    Sha256 hash;
    hash.add_field("slowest variant");
    for (const Variant& variant : problem.variants) {
        if (!must_be_in_time(variant)) continue;
        hash.add_field(variant.name);
        if (fs::is_regular_file(variant.source)) hash.add_field(sha256_of_file(variant.source));
        std::vector<std::string> files = list_files_below(variant.source);
        std::ranges::sort(files);
        for (const std::string& file : files) hash.add_field(sha256_of_file(variant.source / file));
    }
    for (const Case& test : problem.cases)
        hash.add_field(test.name).add_field(std::to_string(fs::file_size(test.input)));
    return hash.finish();
}

std::optional<Duration> time_variants(const JobContext& context, Problem problem, const Jury& jury) {
    problem.limits.cpu = kLongestTrustedRun;
    const EvaluationOptions options{.stop_at = [](const CaseResult& result) { return result.verdict == Verdict::TLE; },
                                    .explain_crash = false};
    std::optional<Duration> slowest;
    for (const Variant& variant : problem.variants) {
        if (!must_be_in_time(variant)) continue;
        const Build build = context.toolchain.build(solution_request(problem, variant.source));
        if (!build.program) continue;
        const RunResult run = evaluate(context, problem, jury, variant.source, build, options);
        slowest = std::max(slowest.value_or(Duration()), slowest_in_time(variant, run));
    }
    return slowest;
}

}  // namespace

bool must_be_in_time(const Variant& variant) {
    return std::ranges::any_of(variant.expectations, bounds_from_below);
}

Duration slowest_in_time(const Variant& variant, const RunResult& run) {
    Duration slowest{};
    for (const Expectation& demand : variant.expectations) {
        for (const CaseResult& result : run.cases) {
            const bool counts =
                bounds_from_below(demand) && applies_to(demand, result.name) && result.verdict != Verdict::TLE;
            if (counts) slowest = std::max(slowest, result.cpu);
        }
    }
    return slowest;
}

Duration limit_above(Duration slowest, const TimeRule& rule) {
    const Duration least = from_seconds(to_seconds(slowest) * rule.above_passing);
    return rule.step * std::max<Duration::rep>(1, (least + rule.step - Duration(1)) / rule.step);
}

std::optional<std::string> check_margin(const Variant& variant, const RunResult& run, const TimeRule& rule) {
    const double limit = to_seconds(run.limits.cpu);
    if (const Duration slowest = slowest_in_time(variant, run); to_seconds(slowest) * rule.above_passing > limit) {
        return fmt::format("{} takes {}, and the time limit should be at least {} times that", variant.name,
                           describe(slowest), rule.above_passing);
    }
    const auto must_time_out = [](const Expectation& demand) {
        return demand.bounds_time_limit && demand.required == std::set{Verdict::TLE};
    };
    // One that was stopped early may be slower on a later case. One that idles would not end under any limit.
    if (run.cases_not_run > 0) return std::nullopt;
    const double slowest = to_seconds(run.slowest());
    if (std::ranges::any_of(variant.expectations, must_time_out) && slowest > limit &&
        slowest < limit * rule.below_failing) {
        return fmt::format("{} takes only {}, and should take at least {} times the time limit", variant.name,
                           describe(run.slowest()), rule.below_failing);
    }
    return std::nullopt;
}

void settle_time_limit(const JobContext& context, Problem& problem, const Jury& jury) {
    if (!problem.time_rule || !problem.time_rule->inferred) return;
    Cache& cache = context.toolchain.cache();
    const std::string key = timing_key(problem);
    const std::optional<double> remembered = parse_number(cache.recall(key));
    const std::optional<Duration> slowest =
        remembered ? from_seconds(*remembered) : time_variants(context, problem, jury);
    problem.time_rule->inferred = false;
    if (!slowest) return;
    cache.remember(key, fmt::format("{}", to_seconds(*slowest)));
    problem.limits.cpu = limit_above(*slowest, *problem.time_rule);
    context.observer.note("time limit",
                          fmt::format("{} names no time limit; its submissions call for {}, and -t sets another",
                                      problem.name, describe(problem.limits.cpu)));
}

}  // namespace judge
