#include <algorithm>

#include "base/sha256.h"
#include "base/text.h"
#include "jobs/export/parts.h"
#include "jobs/export/yaml_writer.h"

namespace judge {
namespace {

void carry_over(const ConfigValue& from, const Strings& keys, Scalars scalars, YAML::Node to) {
    for (const std::string& key : keys) {
        if (from[key]) to[key] = node_of(from[key], scalars);
    }
}

YAML::Node number_node(double value) {
    return unquoted(fmt::to_string(value));
}

/// The legacy format has one text where the other may have a list of texts, or of maps with a name.
std::string flattened(const ConfigValue& setting, std::string_view joint) {
    if (setting.is_map()) return flattened(setting["name"], joint);
    if (!setting.is_list()) return setting ? setting.text() : "";
    Strings parts;
    for (const ConfigValue& item : setting.items()) parts.push_back(flattened(item, joint));
    return joined(parts, joint);
}

std::string authors_in(const ConfigValue& file) {
    const ConfigValue& credits = file["author"] ? file["author"] : file["credits"];
    return flattened(credits.is_map() ? credits["authors"] : credits, ", ");
}

/// The legacy format lists authors in one text, which in the other would be one person.
YAML::Node credits_for(const std::string& authors) {
    const std::string list = replace_all(authors, " and ", ",");
    YAML::Node credits;
    for (const std::string_view name : split(list, ',')) {
        if (!trim(name).empty()) credits["authors"].push_back(std::string(trim(name)));
    }
    return credits["authors"].size() > 1 ? credits : YAML::Node(authors);
}

/// Both formats have the same rules for the license and its owner.
void add_rights(const ConfigValue& file, YAML::Node top, Observer& observer) {
    const Strings known{"unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"};
    const auto note = [&](const std::string& text) { observer.note(text, text); };
    std::string license = file["license"] ? to_lower(file["license"].text()) : "unknown";
    if (std::ranges::count(known, license) == 0) {
        note(fmt::format("left out the license \"{}\": it can be {}", file["license"].text(), joined(known, ", ")));
        license = "unknown";
    } else if (file["license"]) {
        top["license"] = license;
    }
    if (license == "public domain") {
        if (file["rights_owner"]) note("left out rights_owner: a problem in the public domain must have none");
    } else if (file["rights_owner"]) {
        top["rights_owner"] = flattened(file["rights_owner"], ", ");
    } else if (license != "unknown" && authors_in(file).empty() && !file["source"]) {
        note(fmt::format("a judge may refuse the license \"{}\" with no rights_owner, author or source", license));
    }
}

/// Both formats have these words for the kind of task.
Strings task_kinds(const Problem& problem) {
    Strings kinds;
    if (problem.programs.interactor) kinds.emplace_back("interactive");
    if (problem.task.most_passes > 1) kinds.emplace_back("multi-pass");
    return kinds;
}

/// Sets the keys that both formats have.
YAML::Node common_yaml(const Problem& problem, const char* version, Observer& observer) {
    const ConfigValue& file = problem.metadata.document;
    YAML::Node top;
    top["problem_format_version"] = unquoted(version);
    top["name"] = title_of(problem);
    const std::string uuid = file["uuid"] ? file["uuid"].text() : uuid_from(problem.name);
    top["uuid"] = uuid.size() == 36 && std::ranges::count(uuid, '-') == 4 ? unquoted(uuid) : YAML::Node(uuid);
    add_rights(file, top, observer);
    // The defaults are each judge's own, so those that the package was verified under are spelled out.
    top["limits"]["memory"] = unquoted(std::to_string(problem.limits.memory.mib()));
    top["limits"]["output"] = unquoted(std::to_string(problem.limits.output.mib()));
    for (const char* key : {"code", "compilation_time", "compilation_memory", "validation_time", "validation_memory",
                            "validation_output"}) {
        if (const ConfigValue& limit = file["limits"][key]) top["limits"][key] = unquoted(limit.text());
    }
    if (problem.task.most_passes > 1)
        top["limits"]["validation_passes"] = unquoted(std::to_string(problem.task.most_passes));
    if (file["source_url"] && !file["source"]) observer.note("source_url", "left out source_url: it needs a source");
    return top;
}

/// Takes the address of the first source that has one, else the problem's page.
std::string source_url_of(const Problem& problem) {
    const ConfigValue& file = problem.metadata.document;
    const ConfigValue& source = file["source"];
    if (!source) return {};
    if (file["source_url"]) return file["source_url"].text();
    for (const ConfigValue& one : source.is_list() ? source.items() : std::vector{source}) {
        if (one.is_map() && one["url"]) return one["url"].text();
    }
    return problem.metadata.url;
}

/// Spaces separate legacy keywords, so no keyword may have one.
std::string legacy_keywords(const ConfigValue& setting, Observer& observer) {
    Strings keywords = setting.words();
    for (std::string& keyword : keywords) {
        const std::string word = joined(split_words(keyword), "-");
        if (word != keyword)
            observer.note("keywords", fmt::format("a legacy keyword has no spaces, so \"{}\" is {}", keyword, word));
        keyword = word;
    }
    return joined(keywords, " ");
}

void note_keys_not_in_legacy(const ConfigValue& file, Observer& observer) {
    Strings keys;
    for (const char* key : {"version", "embargo_until", "languages", "allow_file_writing"}) {
        if (file[key]) keys.emplace_back(key);
    }
    if (file["credits"].is_map()) {
        for (const ConfigValue& role : file["credits"].entries()) {
            if (role.key() != "authors") keys.push_back("credits." + role.key());
        }
    }
    if (!keys.empty())
        observer.note("keys", fmt::format("left out {}: the legacy format has no such key", joined(keys, ", ")));
}

}  // namespace

std::string title_of(const Problem& problem, const std::string& language) {
    const ConfigValue& name = problem.metadata.document["name"];
    if (name.is_map() && name[language]) return name[language].text();
    return problem.metadata.title.empty() ? problem.name : problem.metadata.title;
}

std::string current_problem_yaml(const Problem& problem, const Strings& languages, Observer& observer) {
    const ConfigValue& file = problem.metadata.document;
    YAML::Node top = common_yaml(problem, "2025-09", observer);
    Strings kinds = task_kinds(problem);
    if (problem.is_scored()) kinds.insert(kinds.begin(), "scoring");
    top["type"] = kinds.size() > 1 ? YAML::Node(kinds) : YAML::Node(kinds.empty() ? "pass-fail" : kinds.front());
    carry_over(file, {"name", "version", "credits", "source", "languages"}, Scalars::are_texts, top);
    carry_over(file, {"embargo_until", "allow_file_writing", "constants"}, Scalars::keep_their_types, top);
    // A name that stands alone is an English one, and the names must match the statements.
    if (!file["name"].is_map() && !languages.empty() && languages != Strings{"en"}) {
        YAML::Node names;
        for (const std::string& language : languages) names[language] = title_of(problem);
        top["name"] = names;
    }
    if (file["author"]) top["credits"] = credits_for(authors_in(file));
    if (file["keywords"]) top["keywords"] = file["keywords"].words();
    if (file["source_url"] && file["source"]) {
        YAML::Node source;
        source["name"] = flattened(file["source"], "; ");
        source["url"] = file["source_url"].text();
        top["source"] = source;
    }
    const TimeRule& rule = *problem.limits.time_rule;
    const std::optional<Duration>& time = problem.limits.time;
    if (time) top["limits"]["time_limit"] = number_node(to_seconds(*time));
    // A stated limit has to be a multiple of the resolution.
    const bool fits = !time || *time % rule.step == Duration();
    top["limits"]["time_resolution"] = number_node(to_seconds(fits ? rule.step : *time));
    top["limits"]["time_multipliers"]["ac_to_time_limit"] = number_node(rule.above_passing);
    top["limits"]["time_multipliers"]["time_limit_to_tle"] = number_node(rule.below_failing);
    return yaml_text(top);
}

std::string legacy_problem_yaml(const Problem& problem, const Strings& checker_arguments, Observer& observer) {
    const ConfigValue& file = problem.metadata.document;
    YAML::Node top = common_yaml(problem, "legacy", observer);
    const auto set = [&](const char* key, const std::string& text) {
        if (!text.empty()) top[key] = text;
    };
    set("author", authors_in(file));
    set("keywords", legacy_keywords(file["keywords"], observer));
    set("source", flattened(file["source"], "; "));
    set("source_url", source_url_of(problem));
    Strings kinds = task_kinds(problem);
    if (const std::optional<Scoring>& scoring = problem.root.scoring) {
        set("type", "scoring");
        if (scoring->checker_scores == CheckerScores::if_accepted) kinds.emplace_back("score");
        if (scoring->lower_is_better) top["grading"]["objective"] = "min";
        const ConfigValue& shows_groups = file["grading"]["show_test_data_groups"];
        if (shows_groups) top["grading"]["show_test_data_groups"] = unquoted(shows_groups.boolean() ? "true" : "false");
    }
    if (problem.programs.interactor || !problem.programs.checkers.empty())
        set("validation", joined(Strings{"custom"} + kinds, " "));
    if (problem.task.most_passes > 1)
        observer.note("passes", "of the judges that read the legacy format, only DOMjudge knows multi-pass");
    set("validator_flags", legacy_flags(checker_arguments, problem));
    top["limits"]["time_multiplier"] = number_node(problem.limits.time_rule->above_passing);
    top["limits"]["time_safety_margin"] = number_node(problem.limits.time_rule->below_failing);
    note_keys_not_in_legacy(file, observer);
    return yaml_text(top);
}

}  // namespace judge
