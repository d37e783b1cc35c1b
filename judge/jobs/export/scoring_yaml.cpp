#include "jobs/export/scoring_yaml.h"

#include "base/paths.h"
#include "jobs/export/exported_yaml.h"
#include "jobs/export/scoring_conversion.h"

namespace judge {
namespace {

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
