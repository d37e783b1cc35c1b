#include <algorithm>
#include <cmath>
#include <utility>

#include "base/paths.h"
#include "jobs/export/parts.h"
#include "model/case_score.h"

namespace judge {
namespace {

// The two versions of the format score in different ways. The conversions below give a problem's groups the other
// version's rules, where every solution then gets the score that it had, and are an Error elsewhere.

bool has_legacy_scoring(const Problem& problem) {
    return problem.is_scored() && problem.root.scoring->needs_acceptance;
}

[[noreturn]] void refuse_scoring(const Problem& problem, const Group& group, std::string_view what) {
    const bool from_legacy = has_legacy_scoring(problem);
    throw Error("in {}, {} {}, which {} cannot express; use --format {}", problem.name,
                group.name.empty() ? "the whole" : group.name, what, from_legacy ? "2025-09" : "the legacy format",
                from_legacy ? "legacy" : "2025-09");
}

void convert_to_legacy(const Problem& problem, Group& group) {
    const Scoring old = group.scoring.value();
    const GroupParts parts = parts_of(group);
    const bool has_checker = !problem.programs.checkers.empty() || problem.programs.interactor;
    if (!old.required_groups.empty()) refuse_scoring(problem, group, "has require_pass");
    if (old.aggregation == Aggregation::pass_fail && !parts.groups.empty())
        refuse_scoring(problem, group, "is pass-fail and has groups");
    if (old.aggregation != Aggregation::pass_fail && !parts.cases.empty() && has_checker)
        refuse_scoring(problem, group, "may take scores from the output validator");

    const bool is_sum = old.aggregation == Aggregation::sum;
    const double worth = parts.cases.empty() ? 0 : parts.cases.front().second.full;
    group.scoring = Scoring{.aggregation = is_sum ? Aggregation::sum : Aggregation::min,
                            .max_score = old.max_score,
                            .min_score = 0,
                            .worth = worth,
                            .stops_at_failure = !is_sum,
                            .accepts_if_any_is = is_sum};
    for (Group& inner : group.groups) {
        if (inner.scoring) convert_to_legacy(problem, inner);
    }
}

/// Whether it is accepted, and so has a score, though some of its parts fail.
bool is_tolerant(const Scoring& scoring) {
    return !scoring.stops_at_failure && (scoring.verdict == GroupVerdict::always_accept || scoring.accepts_if_any_is);
}

/// A folder that only inherits its rules, as generated/ does, adds nothing to a minimum or a sum.
void dissolve_inner_groups(const Problem& problem, Group& group, const Scoring& rules) {
    for (Group& inner : group.groups) {
        Scoring own = inner.scoring.value();
        own.max_score = rules.max_score;
        own.min_score = rules.min_score;
        if (own != rules) refuse_scoring(problem, inner, "is a group inside a group");
        dissolve_inner_groups(problem, inner, rules);
        inner.scoring.reset();
    }
}

void refuse_own_rules(const Problem& problem, const Group& group) {
    const Scoring& scoring = group.scoring.value();
    if (scoring.grader_arguments) refuse_scoring(problem, group, "has a custom grader");
    if (scoring.reject_score != 0) refuse_scoring(problem, group, "has a reject_score");
    if (scoring.checker_scores != CheckerScores::forbidden)
        refuse_scoring(problem, group, "takes scores from the output validator");
    if (scoring.aggregation != Aggregation::sum && scoring.aggregation != Aggregation::min)
        refuse_scoring(problem, group, "takes an average or a maximum");
}

/// The group is one of cases. `fails_whole` says that a solution which it does not accept has no score at all.
void convert_cases_to_current(const Problem& problem, Group& group, bool fails_whole) {
    refuse_own_rules(problem, group);
    const Scoring old = group.scoring.value();
    dissolve_inner_groups(problem, group, old);
    const bool is_sum = old.aggregation == Aggregation::sum;
    const double most = old.worth.value_or(0) * (is_sum ? static_cast<double>(parts_of(group).cases.size()) : 1);
    if (most < 0 || most != std::floor(most)) refuse_scoring(problem, group, "is worth " + describe_score(most));
    const bool accepts_early = old.verdict == GroupVerdict::always_accept || old.accepts_if_any_is;
    if (is_sum && !is_tolerant(old) && (!fails_whole || accepts_early))
        refuse_scoring(problem, group, "adds up cases in a way that depends on their verdicts or order");
    group.scoring = Scoring{is_sum && is_tolerant(old) ? Aggregation::sum : Aggregation::pass_fail, most};
}

Group with_legacy_scoring(const Problem& problem) {
    Group root = problem.root;
    root.scoring = Scoring{.min_score = 0};
    if (Group* const sample = find_group(root, "sample"))
        sample->scoring = Scoring{.max_score = 0, .min_score = 0, .worth = 0, .is_counted = false};
    if (Group* const secret = find_group(root, "secret")) {
        // It can only require the samples.
        root.scoring->stops_at_failure = !std::exchange(secret->scoring.value().required_groups, {}).empty();
        convert_to_legacy(problem, *secret);
        root.scoring->max_score = secret->scoring.value().max_score;
    }
    return root;
}

Group with_current_scoring(const Problem& problem) {
    Group root = problem.root;
    const Scoring whole = root.scoring.value();
    refuse_own_rules(problem, root);
    if (whole.lower_is_better) refuse_scoring(problem, root, "is to be as low as possible");
    if (whole.verdict == GroupVerdict::always_accept || whole.accepts_if_any_is ||
        whole.aggregation != Aggregation::sum)
        refuse_scoring(problem, root, "has grader flags of its own");
    Group* const secret = find_group(root, "secret");
    if (secret == nullptr) return root;

    const Scoring old = secret->scoring.value();
    const auto has_own_rules = [&](const Group& inner) {
        return inner.scoring.value().worth != old.worth || inner.scoring.value().aggregation != old.aggregation;
    };
    if (!secret->cases.empty() || std::ranges::none_of(secret->groups, has_own_rules)) {
        convert_cases_to_current(problem, *secret, true);
    } else {
        refuse_own_rules(problem, *secret);
        if (old.aggregation != Aggregation::sum || !is_tolerant(old))
            refuse_scoring(problem, *secret, "does not simply add up its groups");
        secret->scoring = Scoring{.max_score = 0};
        for (Group& inner : secret->groups) {
            convert_cases_to_current(problem, inner, false);
            secret->scoring->max_score = secret->scoring->max_score.value() + inner.scoring.value().max_score.value();
        }
    }

    if (const Group* const sample = find_group(root, "sample")) {
        const Scoring& samples = sample->scoring.value();
        if (samples.is_counted && samples.worth != 0) refuse_scoring(problem, *sample, "is worth points");
        const bool can_fail_whole =
            (samples.is_counted || whole.stops_at_failure) && samples.verdict != GroupVerdict::always_accept;
        if (can_fail_whole && (samples.accepts_if_any_is || samples.grader_arguments))
            refuse_scoring(problem, *sample, "has a verdict of its own");
        if (can_fail_whole) secret->scoring.value().required_groups = {"sample"};
    }
    return root;
}

using GroupTexts = std::map<std::string, std::string>;

void write_current_scoring(const Group& group, GroupTexts& texts) {
    if (group.scoring && is_within(group.name, "secret")) {
        const Scoring& scoring = *group.scoring;
        const double most = scoring.max_score.value_or(kUnbounded);
        const char* const mode = scoring.aggregation == Aggregation::sum ? "sum" : "min";
        std::string& text = texts[group.name] = fmt::format(
            "max_score: {}\nscore_aggregation: {}\n", most == kUnbounded ? "unbounded" : fmt::to_string(most),
            scoring.aggregation == Aggregation::pass_fail ? "pass-fail" : mode);
        if (!scoring.required_groups.empty())
            text += fmt::format("require_pass: [{}]\n", joined(scoring.required_groups, ", "));
    }
    for (const Group& inner : group.groups) write_current_scoring(inner, texts);
}

Strings default_grader_flags(const Scoring& scoring, const Group& group) {
    const std::map<Aggregation, std::string> aggregations{
        {Aggregation::sum, "sum"}, {Aggregation::average, "avg"}, {Aggregation::min, "min"}, {Aggregation::max, "max"}};
    const Strings verdicts{"first_error", "worst_error", "always_accept"};
    Strings flags{aggregations.at(scoring.aggregation), verdicts.at(static_cast<std::size_t>(scoring.verdict))};
    if (scoring.accepts_if_any_is) flags.emplace_back("accept_if_any_accepted");
    for (const Group& inner : group.groups) {
        if (inner.scoring && !inner.scoring->is_counted) flags.emplace_back("ignore_sample");
    }
    return flags;
}

/// Every key is written, since one that is left out would be inherited.
void write_legacy_scoring(const Problem& problem, const Group& group, GroupTexts& texts) {
    if (const std::optional<Scoring>& scoring = group.scoring) {
        const Strings flags =
            scoring->grader_arguments ? *scoring->grader_arguments : default_grader_flags(*scoring, group);
        texts[group.name] = fmt::format(
            "on_reject: {}\ngrading: {}\ngrader_flags: {}\naccept_score: {}\nreject_score: {}\nrange: {} {}\n",
            scoring->stops_at_failure ? "break" : "continue", scoring->grader_arguments ? "custom" : "default",
            yaml_quoted(legacy_flags(flags, problem)), scoring->worth.value_or(0), scoring->reject_score,
            scoring->min_score, scoring->max_score.value_or(kUnbounded));
    }
    for (const Group& inner : group.groups) write_legacy_scoring(problem, inner, texts);
}

}  // namespace

std::map<std::string, std::string> scoring_yaml(const Problem& problem, PackageFormat format) {
    GroupTexts texts;
    if (!problem.metadata.is_scoring) return texts;
    if (!problem.is_scored()) throw Error("{} cannot be exported until its scores can be worked out", problem.name);
    if (format == PackageFormat::legacy) {
        write_legacy_scoring(problem, has_legacy_scoring(problem) ? problem.root : with_legacy_scoring(problem), texts);
    } else {
        write_current_scoring(has_legacy_scoring(problem) ? with_current_scoring(problem) : problem.root, texts);
    }
    return texts;
}

}  // namespace judge
