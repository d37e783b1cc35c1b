// The rules of test_group.yaml in the version 2025-09. Its drafts had the same settings under the key `scoring`.
#include <algorithm>

#include "base/paths.h"
#include "model/case_score.h"
#include "package/formats/icpc/icpc.h"

namespace judge {
namespace {

const ConfigValue& scoring_key(const ConfigValue& file, const char* key, const char* draft_key) {
    return file[key] ? file[key] : file["scoring"][draft_key];
}

/// The argument `scoring` gives the defaults.
Scoring read_group_scoring(const ConfigValue& file, Scoring scoring, Strings& notes) {
    file["scoring"].allow_only({"score", "aggregation", "require_pass"});
    if (const ConfigValue& most = scoring_key(file, "max_score", "score")) {
        scoring.max_score = most.text() == "unbounded" ? kUnbounded : score_in(most);
        if (scoring.max_score < 0) most.fail("max_score must not be negative");
    }
    if (const ConfigValue& mode = scoring_key(file, "score_aggregation", "aggregation")) {
        constexpr std::array kModes{Aggregation::pass_fail, Aggregation::sum, Aggregation::min};
        scoring.aggregation = kModes.at(choice_in(mode, {"pass-fail", "sum", "min"}));
    }
    if (const ConfigValue& part = file["static_validation_score"]; part && part.text() != "pass-fail") {
        if (scoring.aggregation == Aggregation::sum)
            scoring.max_score = std::max(0.0, scoring.max_score.value_or(0) - score_in(part));
        notes.push_back(fmt::format("{}: static validation is not run, so nobody earns its score", part.place()));
    }
    scoring.required_groups = scoring_key(file, "require_pass", "require_pass").words();
    scoring.checker_scores =
        scoring.aggregation == Aggregation::pass_fail ? CheckerScores::forbidden : CheckerScores::bounded;
    if (scoring.aggregation == Aggregation::pass_fail && scoring.max_score == kUnbounded)
        file.fail("a pass-fail group needs a max_score");
    return scoring;
}

/// Gives each required group its whole name, as in secret/small.
void resolve_requirements(const ConfigValue& file, const Group& root, Group& group) {
    const ConfigValue& setting = scoring_key(file, "require_pass", "require_pass");
    for (std::string& name : group.scoring.value().required_groups) {
        if (name != "sample" && !name.starts_with("secret/")) name.insert(0, "secret/");
        const Group* const required = find_group(root, name);
        if (name == "sample" && required == nullptr) continue;
        if (required == nullptr || !required->scoring) setting.fail(fmt::format("there is no group {}", name));
        if (name >= group.name || is_within(group.name, name))
            setting.fail(fmt::format("{} does not come before {}, so it cannot be required", name, group.name));
    }
    if (find_group(root, "sample") == nullptr) std::erase(group.scoring.value().required_groups, "sample");
}

/// A folder is a group only if it has a test_group.yaml.
void read_inner_groups(const GroupFiles& files, const Scoring& above, Group& folder, Group& root, Strings& notes) {
    for (Group& group : folder.groups) {
        if (const auto file = files.find(group.name); file != files.end()) {
            group.scoring = read_group_scoring(file->second, {Aggregation::pass_fail, kUnbounded}, notes);
            if (group.scoring->max_score == kUnbounded && above.max_score != kUnbounded)
                file->second.fail("this group needs a max_score, unless that of secret is unbounded");
            if (above.aggregation == Aggregation::pass_fail && group.scoring->aggregation != Aggregation::pass_fail)
                file->second.fail("score_aggregation must be pass-fail, as that of secret is");
            resolve_requirements(file->second, root, group);
        }
        read_inner_groups(files, group.scoring.value_or(above), group, root, notes);
    }
    if (!folder.scoring) return;
    const GroupParts parts = parts_of(folder);
    if (!parts.groups.empty() && !parts.cases.empty()) {
        throw Error("{} has groups, so the case {} belongs in one of them: a folder with a test_group.yaml",
                    folder.name, parts.cases.front().first);
    }
}

}  // namespace

void read_current_scoring(const GroupFiles& files, Problem& problem, Group& root) {
    root.scoring = Scoring{.checker_scores = CheckerScores::bounded};
    if (Group* const sample = find_group(root, "sample"))
        sample->scoring = Scoring{.max_score = 0, .checker_scores = CheckerScores::ignored, .is_counted = false};
    Group* const secret = find_group(root, "secret");
    if (secret == nullptr) return;
    const ConfigValue file = files.contains("secret") ? files.at("secret") : ConfigValue();
    secret->scoring = read_group_scoring(file, {Aggregation::sum, 100}, problem.notes);
    resolve_requirements(file, root, *secret);
    read_inner_groups(files, *secret->scoring, *secret, root, problem.notes);

    double sum = 0;
    const GroupParts parts = parts_of(*secret);
    for (const Group* group : parts.groups) sum += group->scoring.value().max_score.value_or(0);
    const double most = secret->scoring->max_score.value_or(0);
    const bool sums_groups = !parts.groups.empty() && secret->scoring->aggregation == Aggregation::sum;
    const bool differs = is_higher_score(sum, most) || is_higher_score(most, sum);
    if (sums_groups && most != kUnbounded && differs) {
        problem.setter_notes.push_back(
            fmt::format("the groups are worth {} together, and the max_score of secret is {}", describe_score(sum),
                        describe_score(most)));
    }
}

}  // namespace judge
