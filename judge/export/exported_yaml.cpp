#include "export/exported_yaml.h"

#include <algorithm>
#include <map>

#include <yaml-cpp/yaml.h>

#include "base/config_value.h"
#include "base/encoding.h"
#include "base/sha256.h"
#include "base/text.h"

namespace judge {
namespace {

YAML::Node node_of(const ConfigValue& setting) {
    if (!setting) return {};
    if (!setting.is_list() && !setting.is_map()) return YAML::Node(setting.text());
    YAML::Node node(setting.is_list() ? YAML::NodeType::Sequence : YAML::NodeType::Map);
    if (setting.is_list()) {
        for (const ConfigValue& item : setting.items()) node.push_back(node_of(item));
    } else {
        for (const ConfigValue& entry : setting.entries()) node[entry.key()] = node_of(entry);
    }
    return node;
}

void carry_over(const ConfigValue& from, const Strings& keys, YAML::Node to) {
    for (const std::string& key : keys) {
        if (from[key]) to[key] = node_of(from[key]);
    }
}

/// The legacy format has one text where the other may have a list of texts, or of maps with a name.
std::string flattened(const ConfigValue& setting, std::string_view joint) {
    if (setting.is_map()) return flattened(setting["name"], joint);
    if (!setting.is_list()) return setting ? setting.text() : "";
    Strings parts;
    for (const ConfigValue& item : setting.items()) parts.push_back(flattened(item, joint));
    return joined(parts, joint);
}

std::string quoted_list(Strings words) {
    std::ranges::transform(words, words.begin(), yaml_quoted);
    return '[' + joined(words, ", ") + ']';
}

/// What both formats have.
YAML::Node common_yaml(const Problem& problem, const ConfigValue& file, const char* version) {
    YAML::Node top;
    top["problem_format_version"] = version;
    top["name"] = title_of(problem);
    top["uuid"] = file["uuid"] ? file["uuid"].text() : uuid_from(problem.name);
    carry_over(file, {"license", "rights_owner"}, top);
    // The defaults are each judge's own, so those that the package was verified under are spelled out.
    top["limits"]["memory"] = problem.limits.memory.mib();
    top["limits"]["output"] = problem.limits.output.mib();
    carry_over(
        file["limits"],
        {"code", "compilation_time", "compilation_memory", "validation_time", "validation_memory", "validation_output"},
        top["limits"]);
    return top;
}

}  // namespace

std::string title_of(const Problem& problem) {
    return problem.metadata.title.empty() ? problem.name : problem.metadata.title;
}

std::string current_problem_yaml(const Problem& problem) {
    const ConfigValue& file = problem.metadata.document;
    YAML::Node top = common_yaml(problem, file, "2025-09");
    top["type"] = problem.programs.interactor ? "interactive" : "pass-fail";
    carry_over(
        file, {"name", "version", "credits", "source", "embargo_until", "languages", "allow_file_writing", "constants"},
        top);
    if (file["author"]) top["credits"] = file["author"].text();
    if (file["keywords"]) top["keywords"] = file["keywords"].words();
    if (file["source_url"] && file["source"])
        top["source"] = std::map<std::string, std::string>{{"name", flattened(file["source"], "; ")},
                                                           {"url", problem.metadata.url}};
    const TimeRule& rule = *problem.limits.time_rule;
    const std::optional<Duration>& time = problem.limits.time;
    if (time) top["limits"]["time_limit"] = fmt::to_string(to_seconds(*time));
    // A stated limit has to be a multiple of the resolution.
    const bool fits = !time || *time % rule.step == Duration();
    top["limits"]["time_resolution"] = fmt::to_string(to_seconds(fits ? rule.step : *time));
    top["limits"]["time_multipliers"]["ac_to_time_limit"] = fmt::to_string(rule.above_passing);
    top["limits"]["time_multipliers"]["time_limit_to_tle"] = fmt::to_string(rule.below_failing);
    return YAML::Dump(top) + '\n';
}

std::string legacy_problem_yaml(const Problem& problem, const Strings& checker_arguments) {
    const ConfigValue& file = problem.metadata.document;
    YAML::Node top = common_yaml(problem, file, "legacy");
    const ConfigValue& credits = file["author"] ? file["author"] : file["credits"];
    for (const auto& [key, text] : std::map<std::string, std::string>{
             {"author", flattened(credits.is_map() ? credits["authors"] : credits, ", ")},
             {"source", flattened(file["source"], "; ")},
             {"source_url", problem.metadata.url},
             {"keywords", flattened(file["keywords"], " ")},
             {"validation",
              problem.programs.interactor ? "custom interactive" : (problem.programs.checkers.empty() ? "" : "custom")},
             {"validator_flags", joined(checker_arguments, " ")}}) {
        if (!text.empty()) top[key] = text;
    }
    top["limits"]["time_multiplier"] = fmt::to_string(problem.limits.time_rule->above_passing);
    top["limits"]["time_safety_margin"] = fmt::to_string(problem.limits.time_rule->below_failing);
    return YAML::Dump(top) + '\n';
}

std::string settings_yaml(const CaseSettings& settings, const CaseSettings& inherited, const std::string& description) {
    std::string text = description.empty() ? "" : fmt::format("description: {}\n", yaml_quoted(description));
    if (settings.solution_arguments != inherited.solution_arguments)
        text += fmt::format("args: {}\n", quoted_list(settings.solution_arguments));
    if (settings.checker_arguments != inherited.checker_arguments)
        text += fmt::format("output_validator_args: {}\n", quoted_list(settings.checker_arguments));
    if (settings.validator_arguments == inherited.validator_arguments) return text;
    text += settings.validator_arguments.empty() ? "input_validator_args: []" : "input_validator_args:";
    for (const auto& [name, words] : settings.validator_arguments) {
        text += (name.empty() ? " " : fmt::format("\n  {}: ", yaml_quoted(fs::path(name).stem()))) + quoted_list(words);
    }
    return text + '\n';
}

std::string legacy_settings_yaml(const CaseSettings& settings, bool with_checker_arguments, const Problem& problem) {
    const auto& by_name = settings.validator_arguments;
    if (by_name.size() > 1 || (!by_name.empty() && !by_name.contains("") && problem.programs.validators.size() > 1)) {
        throw Error(
            "{} has arguments for single input validators, which the legacy format cannot express; use --format "
            "2025-09",
            problem.name);
    }
    return fmt::format("input_validator_flags: {}\noutput_validator_flags: {}\n",
                       yaml_quoted(by_name.empty() ? "" : joined(by_name.begin()->second, " ")),
                       yaml_quoted(with_checker_arguments ? joined(settings.checker_arguments, " ") : ""));
}

std::string submissions_yaml(const Problem& problem) {
    for (const Variant& variant : problem.programs.variants) {
        const fs::path file = variant.source.parent_path().parent_path() / "submissions.yaml";
        if (contains(variant.name, "/") && fs::exists(file)) return read_text(file, mebibytes(1));
    }
    if (!problem.metadata.is_legacy) return {};
    return "time_limit_exceeded: {permitted: [AC, WA, TLE]}\n"
           "run_time_error: {permitted: [AC, WA, TLE, RTE]}\n"
           "wrong_answer: {use_for_time_limit: false}\n";
}

}  // namespace judge
