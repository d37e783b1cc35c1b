#include "package/metadata.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

bool is_legacy(const ConfigValue& version) {
    if (!version || version.text() == "legacy" || version.text() == "legacy-icpc") return true;
    if (version.text() == "2025-09" || version.text() == "2023-07-draft" || version.text() == "2023-07") return false;
    version.fail(fmt::format("problem_format_version {} is not known; legacy and 2025-09 are", version.text()));
}

void read_kind(const ConfigValue& setting, const std::vector<std::string>& known, Metadata& metadata) {
    for (const std::string& word : setting.words()) {
        if (word == "multi-pass" || word == "submit-answer") {
            setting.fail(fmt::format("this is a {} problem, a kind that judge cannot run", word));
        }
        if (std::ranges::find(known, word) == known.end()) {
            setting.fail(fmt::format("unknown {} \"{}\"; it can be {}", setting.key(), word, fmt::join(known, ", ")));
        }
        metadata.interactive = metadata.interactive || word == "interactive";
        metadata.scoring = metadata.scoring || word == "scoring" || word == "score";
        metadata.wants_custom_checker = metadata.wants_custom_checker || word == "custom";
        metadata.wants_default_checker = metadata.wants_default_checker || word == "default";
    }
}

void read_limits(const ConfigValue& limits, Metadata& metadata) {
    limits.allow_only({"time_limit", "time_resolution", "time_multipliers", "time_multiplier", "time_safety_margin",
                       "memory", "output", "code", "compilation_time", "compilation_memory", "validation_time",
                       "validation_memory", "validation_output", "validation_passes"});
    const auto read_time = [&](const char* key, Duration& time) {
        if (limits[key]) time = from_seconds(limits[key].number(kLeastSeconds, kMostSeconds));
    };
    const auto read_size = [&](const char* key, Bytes& size) {
        if (limits[key]) size = mebibytes(limits[key].number(1, kMostMebibytes));
    };
    read_time("time_limit", metadata.limits.cpu);
    read_size("memory", metadata.limits.memory);
    read_size("output", metadata.limits.output);
    read_time("validation_time", metadata.jury_limits.cpu);
    read_size("validation_memory", metadata.jury_limits.memory);
    read_size("validation_output", metadata.jury_limits.output);

    if (limits["code"])
        metadata.source_limit = kibibytes(static_cast<std::uint64_t>(limits["code"].whole_number(1, 1 << 20)));

    TimeRule& rule = metadata.time_rule;
    if (metadata.legacy) rule = {.above_passing = 5, .below_failing = 2};
    const auto read_factor = [](const ConfigValue& setting, double& factor) {
        if (setting) factor = setting.number(1, 1000);
    };
    limits["time_multipliers"].allow_only({"ac_to_time_limit", "time_limit_to_tle"});
    read_factor(limits["time_multiplier"], rule.above_passing);
    read_factor(limits["time_safety_margin"], rule.below_failing);
    read_factor(limits["time_multipliers"]["ac_to_time_limit"], rule.above_passing);
    read_factor(limits["time_multipliers"]["time_limit_to_tle"], rule.below_failing);
    read_time("time_resolution", rule.step);
    rule.inferred = !limits["time_limit"];
}

}  // namespace

Metadata read_metadata(const ConfigValue& file) {
    Metadata metadata;
    metadata.legacy = is_legacy(file["problem_format_version"]);
    file.allow_only({"problem_format_version",
                     "type",
                     "name",
                     "uuid",
                     "version",
                     "author",
                     "credits",
                     "source",
                     "source_url",
                     "license",
                     "rights_owner",
                     "embargo_until",
                     "keywords",
                     "limits",
                     "validation",
                     "validator_flags",
                     "grading",
                     "scoring",
                     "languages",
                     "allow_file_writing",
                     "constants"});
    read_kind(file["type"], {"pass-fail", "scoring", "interactive"}, metadata);
    read_kind(file["validation"], {"default", "custom", "interactive", "score"}, metadata);
    read_limits(file["limits"], metadata);
    metadata.checker_arguments = file["validator_flags"];
    const ConfigValue& name = file["name"];
    if (name.is_map() && !name.entries().empty())
        metadata.title = (name["en"] ? name["en"] : name.entries().front()).text();
    if (name && !name.is_map()) metadata.title = name.text();
    const ConfigValue& url = file["source"].is_map() ? file["source"]["url"] : file["source_url"];
    if (url) metadata.url = url.text();
    for (const ConfigValue& constant : file["constants"].entries()) {
        metadata.constants[constant.key()] = (constant.is_map() ? constant["value"] : constant).text();
        if (!constant.is_map()) metadata.constants[constant.key() + ".value"] = constant.text();
        if (!constant.is_map()) continue;
        for (const ConfigValue& form : constant.entries())
            metadata.constants[constant.key() + '.' + form.key()] = form.text();
    }
    return metadata;
}

}  // namespace judge
