#include <algorithm>

#include "model/case_score.h"
#include "package/formats/icpc/icpc.h"

namespace judge {
namespace {

constexpr double kLargestScore = 1e15;

const Strings kLegacyKeys{"on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"};
const Strings kCurrentKeys{"max_score", "score_aggregation", "require_pass", "static_validation_score", "scoring"};

/// Returns the first of these keys that any group sets, or null.
const ConfigValue* first_set(const GroupFiles& files, const Strings& keys) {
    for (const auto& [group, file] : files) {
        for (const std::string& key : keys) {
            if (file[key]) return &file[key];
        }
    }
    return nullptr;
}

}  // namespace

std::size_t choice_in(const ConfigValue& setting, const Strings& choices) {
    const auto found = std::ranges::find(choices, setting.text());
    if (found == choices.end())
        setting.fail(fmt::format("{} is \"{}\"; it can be {}", setting.key(), setting.text(), joined(choices, ", ")));
    return static_cast<std::size_t>(found - choices.begin());
}

double score_in(const ConfigValue& setting) {
    return setting.number(-kLargestScore, kLargestScore);
}

void read_scoring(const GroupFiles& files, Problem& problem) {
    const auto pass_over = [&](const Strings& keys, std::string_view reason) {
        if (const ConfigValue* const key = first_set(files, keys))
            problem.notes.push_back(fmt::format("{}: passed over {}: {}", key->place(), key->key(), reason));
    };
    if (!problem.metadata.is_scoring) {
        pass_over(Strings{"grading", "grader_flags"} + kCurrentKeys,
                  "problem.yaml does not say `type: scoring`, so every case must be accepted");
        return;
    }
    // Real packages name one version and have the keys of the other.
    const bool has_legacy_keys = first_set(files, kLegacyKeys) != nullptr;
    const bool has_current_keys = first_set(files, kCurrentKeys) != nullptr;
    const bool is_legacy = has_legacy_keys == has_current_keys ? problem.metadata.is_legacy : has_legacy_keys;
    pass_over(is_legacy ? kCurrentKeys : kLegacyKeys, "it belongs to another version of the format");
    Group scored = problem.root;
    try {
        (is_legacy ? read_legacy_scoring : read_current_scoring)(files, problem, scored);
        problem.root = std::move(scored);
    } catch (const Error& fault) {
        // The verdicts hold all the same.
        problem.notes.push_back(fmt::format("there are no scores: {}", fault.what()));
        problem.faults.emplace_back("it is a scoring problem, and its scores cannot be worked out");
    }
}

}  // namespace judge
