#include "verify/expectations.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "prepare/time_limit.h"

namespace judge {
namespace {

std::string either_of(const std::set<Verdict>& verdicts, std::string_view joint) {
    std::vector<std::string_view> names;
    for (const Verdict verdict : verdicts) names.push_back(name_of(verdict));
    return joined(names, joint);
}

/// For the table: what is required, else what is permitted.
std::string summary_of(const std::vector<Expectation>& demands) {
    const auto requiring =
        std::ranges::find_if(demands, [](const Expectation& demand) { return !demand.required.empty(); });
    return either_of(requiring != demands.end() ? requiring->required : demands.front().permitted, "/");
}

void hold_against(const Expectation& demand, VariantResult& result) {
    bool has_required = demand.required.empty();
    bool has_message = demand.message.empty();
    for (const CaseResult& test : result.run.cases) {
        if (!demand.applies_to(test.name) || test.verdict == Verdict::UNCHECKED) continue;
        if (!demand.permitted.contains(as_in_packages(test.verdict))) {
            result.complaint = fmt::format("got {} on {}, where only {} is expected", name_of(test.verdict), test.name,
                                           either_of(demand.permitted, " or "));
            result.culprit = test.name;
            return;
        }
        has_required = has_required || demand.required.contains(as_in_packages(test.verdict));
        has_message = has_message || contains(test.message, demand.message);
    }
    const std::string where = demand.cases.empty() ? "any case" : "any case in " + demand.cases;
    if (!has_required && result.run.verdict() == Verdict::AC) {
        result.complaint = fmt::format("should get {}, but passes every case; the corpus lacks one that catches it",
                                       either_of(demand.required, " or "));
    } else if (!has_required) {
        result.complaint = fmt::format("does not get {} on {}", either_of(demand.required, " or "), where);
    } else if (!has_message) {
        result.complaint = fmt::format("is not told \"{}\" on {}", demand.message, where);
    }
}

}  // namespace

VariantResult assess(const Variant& variant, RunResult run) {
    VariantResult result{variant.name, summary_of(variant.expectations), std::move(run)};
    if (result.run.compile_error) {
        result.complaint = "does not compile";
    } else if (result.run.verdict() == Verdict::JE) {
        result.culprit = result.run.deciding_case()->name;
        result.complaint = "could not be judged on " + result.culprit;
    }
    // A forbidden verdict is reported before a missing one, since it may be the reason why that is missing.
    for (const bool forbidden_only : {true, false}) {
        for (const Expectation& demand : variant.expectations) {
            if (!result.complaint.empty()) return result;
            hold_against(forbidden_only ? Expectation{.permitted = demand.permitted, .cases = demand.cases} : demand,
                         result);
        }
    }
    return result;
}

bool is_settled_by_timeout(const Variant& variant, const std::string& case_name) {
    const auto forbids = [&](const Expectation& demand) {
        return demand.applies_to(case_name) && !demand.permitted.contains(Verdict::TLE);
    };
    const auto is_met = [&](const Expectation& demand) {
        return demand.cases.empty() && demand.message.empty() &&
               (demand.required.empty() || demand.required.contains(Verdict::TLE));
    };
    return std::ranges::any_of(variant.expectations, forbids) || std::ranges::all_of(variant.expectations, is_met);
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

}  // namespace judge
