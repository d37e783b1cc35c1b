#include <algorithm>
#include <map>

#include "base/config_value.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/formats/icpc.h"

namespace judge {
namespace {

using enum Verdict;

std::map<std::string, Expectation> folder_meanings(bool legacy) {
    std::map<std::string, Expectation> meanings{
        {"accepted", all_accepted()},
        {"wrong_answer", {.permitted = {AC, WA}, .required = {WA}}},
        {"time_limit_exceeded", {.permitted = {AC, TLE}, .required = {TLE}}},
        {"run_time_error", {.permitted = {AC, RTE}, .required = {RTE}}},
        {"rejected", {.required = {WA, TLE, RTE}}},
        {"brute_force", {.permitted = {AC, TLE, RTE}, .required = {TLE, RTE}}},
        // It is defined by its score, which can be below the maximum even if every case is accepted.
        {"partially_accepted", {.required = {AC}}},
    };
    if (legacy) {
        meanings["time_limit_exceeded"].permitted.insert(WA);
        meanings["run_time_error"].permitted = Expectation().permitted;
        meanings["wrong_answer"].bounds_time_limit = false;
    }
    return meanings;
}

std::set<Verdict> read_verdicts(const ConfigValue& setting) {
    std::set<Verdict> verdicts;
    for (const std::string& word : setting.words()) {
        const std::optional<Verdict> verdict = verdict_named(word);
        if (!verdict || !Expectation().permitted.contains(*verdict)) {
            setting.fail(fmt::format("{} has the verdict \"{}\"; there are AC, WA, TLE and RTE", setting.key(), word));
        }
        verdicts.insert(*verdict);
    }
    return verdicts;
}

/// Appends the demand that `entry` makes, starting from `base`, and those of its nested globs over cases.
void read_demands(const ConfigValue& entry, Expectation base, std::vector<Expectation>& demands) {
    if (entry["permitted"]) base.permitted = read_verdicts(entry["permitted"]);
    if (entry["required"]) base.required = read_verdicts(entry["required"]);
    if (entry["message"]) base.message = entry["message"].text();
    if (const ConfigValue& use = entry["use_for_time_limit"]) {
        if (use.text() == "lower") {
            base.permitted.erase(TLE);
        } else if (use.text() == "upper") {
            base.required = {TLE};
        } else {
            base.bounds_time_limit = use.boolean();
        }
    }
    demands.push_back(base);

    const Strings keys{"permitted", "required",   "score",   "message",       "use_for_time_limit",
                       "language",  "entrypoint", "authors", "model_solution"};
    for (const ConfigValue& nested : entry.entries()) {
        if (std::ranges::find(keys, nested.key()) != keys.end()) continue;
        if (!nested.is_map() || !base.cases.empty()) {
            nested.fail(fmt::format("unknown key \"{}\"{}", nested.key(), suggestion(nested.key(), keys)));
        }
        read_demands(nested, {.cases = nested.key()}, demands);
    }
}

std::vector<Expectation> expectations_for(const std::string& name, const std::map<std::string, Expectation>& meanings,
                                          const ConfigValue& rules) {
    const std::string folder = name.substr(0, name.find('/'));
    const auto meaning = meanings.find(folder);
    std::vector<Expectation> demands;
    if (meaning != meanings.end()) read_demands(rules[folder], meaning->second, demands);
    for (const ConfigValue& entry : rules.entries()) {
        const bool replaced_default = meaning != meanings.end() && entry.key() == folder;
        if (!replaced_default && covers(entry.key(), name)) read_demands(entry, {}, demands);
    }
    std::erase_if(demands, [](const Expectation& demand) {
        return demand.permitted == Expectation().permitted && demand.required.empty() && demand.message.empty();
    });
    return demands;
}

/// DOMjudge's way: a line such as "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT" lists the verdicts that it may end with.
std::vector<Expectation> expectations_in_source(const fs::path& source) {
    constexpr std::string_view kMarker = "@expected_results@:";
    const std::string text = fs::is_regular_file(source) ? to_lower(read_start(source, mebibytes(1))) : "";
    const std::size_t at = text.find(kMarker);
    if (at == std::string::npos) return {};
    const std::string listed = text.substr(at + kMarker.size(), text.find('\n', at) - at - kMarker.size());
    const std::map<std::string, Verdict> stems{{"correct", AC}, {"accepted", AC}, {"wrong", WA},
                                               {"output", WA},  {"time", TLE},    {"run", RTE}};
    std::set<Verdict> verdicts;
    for (const std::string& word : split_words(replace_all(replace_all(listed, ",", " "), "no-output", "output"))) {
        for (const auto& [stem, verdict] : stems) {
            if (word.starts_with(stem)) verdicts.insert(verdict);
        }
    }
    if (verdicts.empty()) return {};
    return {verdicts.contains(AC) ? Expectation{.permitted = verdicts} : Expectation{.required = verdicts}};
}

bool is_documentation(const fs::path& path) {
    return to_lower(path.stem().native()) == "readme" || path.extension() == ".md" || path.extension() == ".yaml";
}

}  // namespace

void read_variants(const fs::path& folder, bool legacy, Problem& problem) {
    const fs::path rules_file = folder / "submissions.yaml";
    const ConfigValue rules = fs::exists(rules_file) ? ConfigValue::load(rules_file) : ConfigValue();
    const std::map<std::string, Expectation> meanings = folder_meanings(legacy);
    Strings known;
    for (const auto& [name, meaning] : meanings) known.push_back(name);

    for (const fs::path& group : list_folder(folder)) {
        if (!fs::is_directory(group) && !is_documentation(group)) {
            problem.notes.push_back(fmt::format("skipped {}: it belongs in a folder such as accepted/", group));
        }
        for (const fs::path& source : list_folder(group)) {
            if (is_documentation(source)) continue;
            Variant variant{source.lexically_relative(folder), source, {}};
            variant.expectations = expectations_for(variant.name, meanings, rules);
            if (variant.expectations.empty()) variant.expectations = expectations_in_source(source);
            for (const ConfigValue& entry : rules.entries()) {
                if (!covers(entry.key(), variant.name)) continue;
                if (entry["language"]) variant.language = entry["language"].text();
                if (entry["entrypoint"]) variant.entry = entry["entrypoint"].text();
            }
            if (!variant.expectations.empty()) {
                problem.programs.variants.push_back(std::move(variant));
                continue;
            }
            problem.notes.push_back(fmt::format("skipped {}: its folder{} says nothing of how it should end", source,
                                                suggestion(group.filename().native(), known)));
        }
    }
}

}  // namespace judge
