#include <algorithm>

#include "base/config_value.h"
#include "base/encoding.h"
#include "base/text.h"
#include "jobs/export/parts.h"

namespace judge {
namespace {

std::string quoted_list(Strings words) {
    std::ranges::transform(words, words.begin(), yaml_quoted);
    return '[' + joined(words, ", ") + ']';
}

}  // namespace

std::string legacy_flags(const Strings& arguments, const Problem& problem) {
    std::string text = joined(arguments, " ");
    if (split_words(text) == arguments) return text;
    throw Error(
        "{} has the arguments {}, and the legacy format cannot express one that is empty or has a space; use --format "
        "2025-09",
        problem.name, quoted_list(arguments));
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
                       yaml_quoted(by_name.empty() ? "" : legacy_flags(by_name.begin()->second, problem)),
                       yaml_quoted(with_checker_arguments ? legacy_flags(settings.checker_arguments, problem) : ""));
}

std::string submissions_yaml(const Problem& problem) {
    for (const Variant& variant : problem.programs.variants) {
        const fs::path file = variant.source.parent_path().parent_path() / "submissions.yaml";
        if (contains(variant.name, "/") && fs::exists(file)) return read_text(file, mebibytes(1));
    }
    if (!problem.metadata.is_legacy) return {};
    return std::string(problem.is_scored() ? "partially_accepted: {required: [AC]}\n" : "") +
           "time_limit_exceeded: {permitted: [AC, WA, TLE]}\n"
           "run_time_error: {permitted: [AC, WA, TLE, RTE]}\n"
           "wrong_answer: {use_for_time_limit: false}\n";
}

}  // namespace judge
