#include "prepare/time_limit.h"

#include <algorithm>
#include <chrono>
#include <vector>

#include "base/sha256.h"
#include "evaluate/evaluation.h"
#include "evaluate/remembering/remembered_results.h"

namespace judge {
namespace {

/// The runs that a limit is inferred from get this time limit.
constexpr Duration kLongestTimedRun = std::chrono::seconds(60);

bool must_be_in_time(const Variant& variant, const std::string& case_name) {
    return std::ranges::any_of(variant.expectations, [&](const Expectation& demand) {
        return !demand.permitted.contains(Verdict::TLE) && demand.times(case_name);
    });
}

/// Lists what the package demands of the variant, which decides whether its run has failed.
std::string demands_on(const Variant& variant, const std::vector<const Case*>& cases) {
    std::string demands = packed(variant.entry);
    for (const Case* test : cases) {
        for (const Verdict verdict : {Verdict::AC, Verdict::WA, Verdict::RTE})
            demands += packed(variant.is_forbidden(test->name, verdict));
    }
    return demands;
}

/// Maps each variant's index to the cases on which it must be in time. A variant with no such case is left out.
std::map<std::size_t, std::vector<const Case*>> cases_to_time(const PreparedProblem& prepared) {
    const std::vector<Variant>& variants = prepared.problem->programs.variants;
    std::map<std::size_t, std::vector<const Case*>> timed;
    for (std::size_t index = 0; index < variants.size(); ++index) {
        for (const Case* test : prepared.cases) {
            if (must_be_in_time(variants[index], test->name)) timed[index].push_back(test);
        }
    }
    return timed;
}

/// With `is_only_timed` nobody looks at the run, so it ends as soon as it has failed.
RunResult time_variant(const JobContext& context, const PreparedProblem& prepared, const Variant& variant,
                       const Build& build, bool is_only_timed, ReadLog& read_log, std::string purpose) {
    const auto is_over = [&](const CaseResult& result) {
        return result.verdict == Verdict::TLE || (is_only_timed && variant.is_forbidden(result.name, result.verdict));
    };
    return evaluate(context, prepared, variant.source, build,
                    {.stop_at = is_over,
                     .explain_crash = false,
                     .each_case = {.sought_messages = variant.messages()},
                     .read_log = &read_log,
                     .purpose = std::move(purpose)});
}

bool has_failed(const Variant& variant, const RunResult& run) {
    return std::ranges::any_of(
        run.cases, [&](const CaseResult& result) { return variant.is_forbidden(result.name, result.verdict); });
}

bool holds_under(const RunResult& run, const Limits& limits) {
    return std::ranges::all_of(run.cases, [&](const CaseResult& result) {
        return result.verdict != Verdict::TLE && result.cpu <= limits.cpu && result.wall <= limits.wall();
    });
}

}  // namespace

Duration slowest_in_time(const Variant& variant, const RunResult& run) {
    Duration slowest{};
    for (const CaseResult& result : run.cases) {
        if (must_be_in_time(variant, result.name) && result.verdict != Verdict::TLE)
            slowest = std::max(slowest, result.cpu);
    }
    return slowest;
}

Duration limit_above(Duration slowest, const TimeRule& rule) {
    const Duration least = from_seconds(to_seconds(slowest) * rule.above_passing);
    return rule.step * std::max<Duration::rep>(1, (least + rule.step - Duration(1)) / rule.step);
}

InferredLimit infer_time_limit(const JobContext& context, PreparedProblem prepared, bool may_recall) {
    const Problem& problem = *prepared.problem;
    const std::vector<Variant>& variants = problem.programs.variants;
    const std::map<std::size_t, std::vector<const Case*>> timed = cases_to_time(prepared);
    std::vector<BuildRequest> requests;
    for (const auto& [index, cases] : timed) requests.push_back(solution_request(problem, variants[index].source));
    context.build_ahead(requests);

    prepared.limits.cpu = kLongestTimedRun;
    Cache& cache = context.toolchain.cache();
    FileHashes stamps(FileHashes::By::stamps);  // The cases may have gigabytes.
    const Ingredients ingredients(stamps);
    InferredLimit inferred;
    for (std::size_t number = 0; const auto& [index, cases] : timed) {
        ++number;
        const Variant& variant = variants[index];
        const Build build = build_submission(context.toolchain, problem, solution_request(problem, variant.source));
        if (!build.program && !build.unsupported) inferred.failed.push_back(variant.name);
        if (!build.program) continue;
        const PreparedProblem own = prepared.with_cases(cases);
        const std::string timing =
            packed("slowest case", ingredients.of_timing(own, *build.program), demands_on(variant, cases));
        ReadLog read_log(cache, timing);
        const std::string key = Sha256().add(timing).add(read_log.version()).finish();
        std::string known = may_recall ? cache.recall(key) : "";
        if (known.empty()) {
            const std::string purpose = fmt::format(", to infer the time limit ({} of {})", number, timed.size());
            RunResult run = time_variant(context, own, variant, build, may_recall, read_log, purpose);
            read_log.save();
            if (!has_failed(variant, run)) known = fmt::to_string(to_seconds(run.slowest()));
            // Other failures are quick to find again, and may not last.
            if (run.verdict() == Verdict::TLE) known = "too slow";
            cache.remember(key, known);
            if (cases.size() == prepared.cases.size()) inferred.runs[index] = std::move(run);
        }
        const std::optional<double> seconds = parse_number(known);
        if (!seconds) inferred.failed.push_back(variant.name);
        if (!seconds) continue;
        const Duration needed = limit_above(from_seconds(*seconds), problem.limits.time_rule.value());
        inferred.limit = std::max(inferred.limit.value_or(needed), needed);
    }

    prepared.limits.cpu = inferred.limit.value_or(Limits().cpu);
    if (context.remembered != nullptr) context.remembered->forget_those_near(prepared.limits);
    std::erase_if(inferred.runs, [&](const auto& entry) { return !holds_under(entry.second, prepared.limits); });
    for (auto& [index, run] : inferred.runs) run.limits = prepared.limits;
    return inferred;
}

}  // namespace judge
