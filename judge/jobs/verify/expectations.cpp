#include "jobs/verify/expectations.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "jobs/verify/scores.h"
#include "prepare/time_limit.h"

namespace judge {
namespace {

std::string either_of(const std::set<Verdict>& verdicts, std::string_view joint) {
    std::vector<std::string_view> names;
    for (const Verdict verdict : verdicts) names.push_back(name_of(verdict));
    return joined(names, joint);
}

void hold_against(const Expectation& demand, VariantResult& result) {
    bool has_required = demand.required.empty();
    bool has_message = demand.message.empty();
    for (const CaseResult& test : result.run.cases) {
        if (!demand.applies_to(test.name) || test.verdict == Verdict::UNCHECKED) continue;
        if (!is_among(test.verdict, demand.permitted)) {
            result.complaint = fmt::format("got {} on {}, where only {} is expected", name_of(test.verdict), test.name,
                                           either_of(demand.permitted, " or "));
            result.culprit = test.name;
            return;
        }
        has_required = has_required || is_among(test.verdict, demand.required);
        has_message = has_message || std::ranges::count(test.messages_found, demand.message) > 0;
    }
    const std::string where = demand.cases.empty() ? "any case" : "any case in " + demand.cases;
    if (!has_required && result.run.verdict() == Verdict::AC) {
        result.complaint = fmt::format("should get {}, but passes every case; the corpus lacks one that catches it",
                                       either_of(demand.required, " or "));
    } else if (!has_required) {
        result.complaint = fmt::format("does not get {} on {}", either_of(demand.required, " or "), where);
    } else if (!has_message) {
        result.complaint = fmt::format("is not told \"{}\" on {}", demand.message, where);
    } else if (!demand.overall.empty() && !is_among(result.run.verdict(), demand.overall)) {
        result.complaint = fmt::format("ends as {}, where {} is expected", name_of(result.run.verdict()),
                                       either_of(demand.overall, " or "));
        if (const CaseResult* deciding = result.run.deciding_case()) result.culprit = deciding->name;
    }
}

}  // namespace

std::string expected_of(const Variant& variant) {
    for (const Expectation& demand : variant.expectations) {
        if (demand.is_partial) return "partial";
        if (!demand.overall.empty()) return either_of(demand.overall, "/");
        if (!demand.required.empty()) return either_of(demand.required, "/");
    }
    const std::set<Verdict>& permitted = variant.expectations.front().permitted;
    return permitted == Expectation().permitted ? "any" : either_of(permitted, "/");
}

Strings rules_for_no_case(const Variant& variant, const std::vector<const Case*>& cases) {
    Strings faults;
    for (const Expectation& demand : variant.expectations) {
        const auto is_covered = [&](const Case* test) { return demand.applies_to(test->name); };
        if (demand.cases.empty() || std::ranges::any_of(cases, is_covered)) continue;
        std::string fault = fmt::format("{} has a rule for {}, which matches no case", variant.name, demand.cases);
        if (std::ranges::count(faults, fault) == 0) faults.push_back(std::move(fault));
    }
    return faults;
}

VariantResult assess(const Variant& variant, RunResult run) {
    VariantResult result{variant.name, expected_of(variant), std::move(run)};
    if (result.run.compile_error) {
        const auto allows_it = [](const Expectation& demand) { return demand.overall.contains(Verdict::CE); };
        if (std::ranges::none_of(variant.expectations, allows_it)) result.complaint = "does not compile";
        return result;
    }

    if (result.run.verdict() == Verdict::JE) {
        result.culprit = result.run.deciding_case()->name;
        result.complaint = "could not be judged on " + result.culprit;
    }
    // A forbidden verdict is reported before a missing one, since it may be the reason why that is missing.
    for (const bool forbidden_only : {true, false}) {
        for (const Expectation& demand : variant.expectations) {
            if (!result.complaint.empty()) return result;
            const Expectation part{.permitted = demand.permitted, .cases = demand.cases, .members = demand.members};
            hold_against(forbidden_only ? part : demand, result);
        }
    }
    if (result.complaint.empty() && result.run.score)
        result.complaint = complaint_about_score(variant, *result.run.score);
    return result;
}

bool is_settled_by_timeout(const Variant& variant, const std::string& case_name) {
    const auto is_met = [&](const Expectation& demand) {
        return demand.cases.empty() && demand.message.empty() && demand.applies_to(case_name) &&
               (demand.required.empty() || demand.required.contains(Verdict::TLE));
    };
    return variant.is_forbidden(case_name, Verdict::TLE) || std::ranges::all_of(variant.expectations, is_met);
}

bool is_settled_in_group(const Variant& variant, const CaseResult& failure, const std::string& later_case) {
    return std::ranges::all_of(variant.expectations, [&](const Expectation& demand) {
        const bool has_required = demand.applies_to(failure.name) && is_among(failure.verdict, demand.required);
        return !demand.applies_to(later_case) || (demand.message.empty() && (demand.required.empty() || has_required));
    });
}

std::optional<std::string> check_margin(const Variant& variant, const RunResult& run, const TimeRule& rule) {
    const double limit = to_seconds(run.limits.cpu);
    if (const Duration slowest = slowest_in_time(variant, run); to_seconds(slowest) * rule.above_passing > limit) {
        return fmt::format("{} takes {}, and the time limit should be at least {} times that", variant.name,
                           describe(slowest), rule.above_passing);
    }
    // One that was stopped early may be slower on a later case. One that idles would not end under any limit.
    if (run.cases_not_run > 0) return std::nullopt;
    for (const Expectation& demand : variant.expectations) {
        Duration slowest{};
        for (const CaseResult& result : run.cases) {
            if (demand.required == std::set{Verdict::TLE} && demand.times(result.name))
                slowest = std::max(slowest, result.cpu);
        }
        if (to_seconds(slowest) <= limit || to_seconds(slowest) >= limit * rule.below_failing) continue;
        return fmt::format("{} takes only {}{}, and should take at least {} times the time limit", variant.name,
                           describe(slowest), demand.cases.empty() ? "" : " in " + demand.cases, rule.below_failing);
    }
    return std::nullopt;
}

}  // namespace judge
