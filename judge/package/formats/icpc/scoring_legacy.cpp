// The rules of testdata.yaml. Where the specification is silent, they are those of Kattis's problemtools.
#include <algorithm>

#include "package/formats/icpc/icpc.h"

namespace judge {
namespace {

/// Each key is inherited from the nearest group above that sets it.
using InheritedKeys = std::map<std::string, const ConfigValue*>;

double end_of_range(const std::string& word, const ConfigValue& setting) {
    if (word == "inf" || word == "+inf") return kUnbounded;
    if (word == "-inf") return -kUnbounded;
    if (const std::optional<double> number = parse_number(word)) return *number;
    setting.fail(fmt::format("range has \"{}\", where a number or inf belongs", word));
}

void read_range(const ConfigValue& setting, Scoring& scoring) {
    const Strings words = setting.words();
    if (words.size() != 2) setting.fail("range should be two numbers, such as 0 100");
    scoring.min_score = end_of_range(words[0], setting);
    const double most = end_of_range(words[1], setting);
    if (scoring.min_score > most) setting.fail("range should have the lower number first");
    if (most != kUnbounded) scoring.max_score = most;
}

void read_default_grader_flags(const ConfigValue& setting, Scoring& scoring, Strings& notes) {
    const std::map<std::string, Aggregation> aggregations{
        {"sum", Aggregation::sum}, {"avg", Aggregation::average}, {"min", Aggregation::min}, {"max", Aggregation::max}};
    const std::map<std::string, GroupVerdict> verdicts{{"worst_error", GroupVerdict::worst_error},
                                                       {"no_errors", GroupVerdict::worst_error},
                                                       {"first_error", GroupVerdict::first_error},
                                                       {"always_accept", GroupVerdict::always_accept}};
    for (const std::string& flag : setting.words()) {
        if (aggregations.contains(flag)) {
            scoring.aggregation = aggregations.at(flag);
        } else if (verdicts.contains(flag)) {
            scoring.verdict = verdicts.at(flag);
        } else if (flag == "accept_if_any_accepted") {
            scoring.accepts_if_any_is = true;
        } else if (flag != "ignore_sample") {
            std::string note =
                fmt::format("{}: passed over {}: the default grader has no such flag", setting.place(), flag);
            if (std::ranges::count(notes, note) == 0) notes.push_back(std::move(note));
        }
    }
}

void read_legacy_group(const GroupFiles& files, InheritedKeys keys, Problem& problem, Group& group) {
    const ConfigValue none;
    const ConfigValue& own = files.contains(group.name) ? files.at(group.name) : none;
    for (const ConfigValue& entry : own.entries()) {
        if (entry) keys[entry.key()] = &entry;
    }
    const auto setting = [&](const char* key) -> const ConfigValue& {
        return keys.contains(key) ? *keys.at(key) : none;
    };

    Scoring& scoring = group.scoring.emplace(Scoring{.worth = 1, .verdict = GroupVerdict::worst_error});
    const Metadata& metadata = problem.metadata;
    const bool checker_gives_scores =
        !metadata.is_legacy || std::ranges::count(metadata.document["validation"].words(), "score") > 0;
    const bool has_checker = !problem.programs.checkers.empty() || problem.programs.interactor;
    scoring.checker_scores =
        checker_gives_scores && has_checker ? CheckerScores::if_accepted : CheckerScores::forbidden;
    scoring.stops_at_failure = !setting("on_reject") || choice_in(setting("on_reject"), {"continue", "break"}) == 1;
    if (setting("accept_score")) scoring.worth = score_in(setting("accept_score"));
    if (setting("reject_score")) scoring.reject_score = score_in(setting("reject_score"));
    if (setting("grading") && choice_in(setting("grading"), {"default", "custom"}) == 1) {
        if (problem.programs.score_grader.empty())
            setting("grading").fail("grading is custom, but graders/ has no program");
        scoring.grader_arguments = setting("grader_flags").words();
    } else {
        read_default_grader_flags(setting("grader_flags"), scoring, problem.notes);
    }
    // An inherited range describes the whole problem, so it is not used. The cases tell better what this group can
    // earn.
    if (own["range"]) read_range(own["range"], scoring);
    for (Group& inner : group.groups) read_legacy_group(files, keys, problem, inner);
}

}  // namespace

void read_legacy_scoring(const GroupFiles& files, Problem& problem, Group& root) {
    const ConfigValue& document = problem.metadata.document;
    const ConfigValue& common = document["grading"] ? document["grading"] : document["scoring"];
    InheritedKeys keys;
    // Early packages have these in problem.yaml.
    for (const char* key : {"accept_score", "reject_score"}) keys[key] = &common[key];
    read_legacy_group(files, keys, problem, root);

    Scoring& whole = root.scoring.value();
    whole.needs_acceptance = true;
    whole.lower_is_better = common["objective"] && choice_in(common["objective"], {"max", "min"}) == 1;
    if (common["range"]) read_range(common["range"], whole);
    const Strings flags =
        files.contains("") && !whole.grader_arguments ? files.at("")["grader_flags"].words() : Strings();
    Group* const sample = find_group(root, "sample");
    if (sample != nullptr && std::ranges::count(flags, "ignore_sample") > 0) sample->scoring.value().is_counted = false;
}

}  // namespace judge
