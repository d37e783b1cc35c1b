#include "jobs/verify/scores.h"

#include <algorithm>
#include <cmath>

#include "model/case_score.h"

namespace judge {
namespace {

/// Empty if it is in the range.
std::string complaint_about(const GroupResult& group, const ScoreRange& range) {
    if (!is_higher_score(range.least, group.score) && !is_higher_score(group.score, range.most)) return {};
    const std::string from = range.least == -kUnbounded ? "at most " : describe_score(range.least) + " to ";
    return fmt::format("scores {}{}, where {}{} is expected", describe_score(group.score),
                       group.name.empty() ? "" : " in " + group.name, range.least == range.most ? "" : from,
                       describe_score(range.most));
}

std::string complaint_about(const Score& score, const std::string& glob, const ScoreRange& range) {
    if (glob.empty()) return complaint_about(score.total, range);
    bool matches = false;
    for (const GroupResult& group : score.groups) {
        // The score is that of the group itself, and not of each group inside it.
        if (!covers(glob, group.name) || covers(glob, fs::path(group.name).parent_path())) continue;
        matches = true;
        if (std::string complaint = complaint_about(group, range); !complaint.empty()) return complaint;
    }
    return matches ? "" : fmt::format("has a score for {}, which is no group", glob);
}

}  // namespace

std::string complaint_about_score(const Variant& variant, const Score& score) {
    for (const Expectation& demand : variant.expectations) {
        if (demand.is_partial && score.total.verdict != Verdict::AC && score.total.score <= 0)
            return "should earn a part of the score, but earns none";
        std::string complaint = demand.score ? complaint_about(score, demand.cases, *demand.score) : "";
        if (!complaint.empty()) return complaint;
    }
    return {};
}

Strings warnings_about_score(const Variant& variant, const RunResult& run, const Group& root) {
    const auto demands = [&](auto holds) { return std::ranges::any_of(variant.expectations, holds); };
    const bool states_score = demands([](const Expectation& demand) { return demand.score.has_value(); });
    if (!run.score && states_score) return {variant.name + " is not held to its score, as the problem has none"};
    if (!run.score || !run.score->is_complete || run.compile_error || run.verdict() == Verdict::JE) return {};

    Strings warnings;
    const GroupResult& total = run.score->total;
    const double best =
        run.score->lower_is_better ? root.scoring.value().min_score : total.max_score.value_or(kUnbounded);
    const bool has_best = std::isfinite(best) && (total.verdict == Verdict::AC || total.score > 0) &&
                          !is_worse_score(total.score, best, root.scoring.value());
    const auto must_pass_all = [](const Expectation& demand) {
        return demand.cases.empty() && !demand.members && demand.permitted == std::set{Verdict::AC};
    };
    const bool is_partial = demands([](const Expectation& demand) { return demand.is_partial; });
    if (is_partial && !has_best && total.score == 0 && total.verdict == Verdict::AC)
        warnings.push_back(variant.name + " is accepted, but scores 0");
    if (is_partial && has_best)
        warnings.push_back(fmt::format("{} gets full marks, {}", variant.name, describe_score(total.score)));
    if (!has_best && std::isfinite(best) && !states_score && run.verdict() == Verdict::AC && demands(must_pass_all)) {
        warnings.push_back(fmt::format("{} scores {}, and full marks are {}", variant.name, describe_score(total.score),
                                       describe_score(best)));
    }

    std::vector<GroupResult> groups = run.score->groups;
    groups.push_back(total);
    for (const GroupResult& group : groups) {
        const Scoring& scoring = find_group(root, group.name)->scoring.value();
        const ScoreRange range{scoring.min_score, group.max_score.value_or(kUnbounded)};
        const std::string complaint = group.verdict == Verdict::AC ? complaint_about(group, range) : "";
        if (!complaint.empty()) warnings.push_back(variant.name + ' ' + complaint);
    }
    return warnings;
}

}  // namespace judge
