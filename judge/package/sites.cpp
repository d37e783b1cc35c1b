#include "package/sites.h"

#include <array>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "base/config_value.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/polygon.h"
#include "package/variants.h"

namespace judge {
namespace {

Duration seconds_in(const ConfigValue& setting) {
    return from_seconds(setting.number(kLeastSeconds, kMostSeconds));
}

void read_library_checker(const fs::path& file, Problem& problem) {
    const fs::path folder = file.parent_path();
    if (const ConfigValue info = ConfigValue::load_ini(file); info["timelimit"])
        problem.limits.cpu = seconds_in(info["timelimit"]);
    if (fs::exists(folder / "checker.cpp")) problem.checkers = {{folder / "checker.cpp"}};
    if (fs::exists(folder / "verifier.cpp")) problem.validators = {{folder / "verifier.cpp"}};
    // Its programs exit with 0 for yes, whether or not they use testlib.
    for (JuryFile& checker : problem.checkers) checker.convention = Convention::testlib;
    for (JuryFile& validator : problem.validators) validator.convention = Convention::testlib;
    if (fs::exists(folder / "sol/correct.cpp")) {
        problem.reference = folder / "sol/correct.cpp";
        problem.variants.push_back({"correct.cpp", problem.reference, {all_accepted()}});
    }
    problem.named_files = NamedFiles();
}

void read_cms(const fs::path& file, Problem& problem) {
    const ConfigValue task = ConfigValue::load(file);
    for (const char* key : {"timeout", "time_limit"}) {
        if (task[key]) problem.limits.cpu = seconds_in(task[key]);
    }
    for (const char* key : {"memlimit", "memory_limit"}) {
        if (task[key]) problem.limits.memory = mebibytes(task[key].number(1, kMostMebibytes));
    }
    if (task["n_input"]) problem.promised_cases = static_cast<std::size_t>(task["n_input"].whole_number(0, 1'000'000));
    if (task["infile"] || task["outfile"]) {
        problem.named_files = {plain_file_name(task["infile"], "input.txt"),
                               plain_file_name(task["outfile"], "output.txt")};
    }
    for (const char* name : {"cor/correttore", "cor/correttore.cpp", "check/checker", "check/checker.cpp"}) {
        if (fs::exists(file.parent_path() / name)) problem.checkers = {{file.parent_path() / name, Convention::cms}};
    }
    for (const char* name : {"check/manager", "check/manager.cpp", "sol/grader.cpp"}) {
        if (!fs::exists(file.parent_path() / name)) continue;
        throw Error("{} makes this a task with a manager or a grader, a kind that judge cannot run",
                    file.parent_path() / name);
    }
}

void read_page(const ConfigValue& own, Problem& problem) {
    if (own["name"]) problem.title = own["name"].text();
    if (own["url"]) problem.url = own["url"].text();
    problem.site_languages = own["site_languages"].words();
}

void read_own_settings(const fs::path& file, Problem& problem) {
    const ConfigValue own = ConfigValue::load(file);
    own.require_format(1);
    own.allow_only({"format", "name", "url", "site_languages", "time_limit", "memory_limit", "input_file",
                    "output_file", "interactive", "checker", "interactor"});
    read_page(own, problem);
    if (own["time_limit"]) problem.limits.cpu = seconds_in(own["time_limit"]);
    if (own["memory_limit"]) problem.limits.memory = mebibytes(own["memory_limit"].number(1, kMostMebibytes));
    if (own["input_file"] || own["output_file"]) {
        problem.named_files = {plain_file_name(own["input_file"], ""), plain_file_name(own["output_file"], "")};
    }
    if (own["checker"]) problem.checkers = {{resolved(file.parent_path() / own["checker"].text())}};
    if (own["interactor"]) problem.interactor = {resolved(file.parent_path() / own["interactor"].text())};
    problem.needs_interactor = own["interactive"] && own["interactive"].boolean();
}

struct Description {
    const char* file;
    void (*read)(const fs::path&, Problem&);
};

/// Later ones win.
constexpr std::array<Description, 4> kDescriptions{{{"problem.xml", read_polygon},
                                                    {"info.toml", read_library_checker},
                                                    {"task.yaml", read_cms},
                                                    {kCaseSettingsFile, read_own_settings}}};

}  // namespace

bool is_described(const fs::path& folder) {
    std::error_code unreadable;
    const auto has = [&](const char* name) { return fs::exists(folder / name, unreadable); };
    return has("problem.xml") || (has("info.toml") && has("in")) || (has("task.yaml") && has("input"));
}

bool has_description(const fs::path& folder) {
    std::error_code unreadable;
    return is_described(folder) ||
           (fs::exists(folder / kCaseSettingsFile, unreadable) && !fs::exists(folder / "problem.yaml", unreadable));
}

void apply_descriptions(const fs::path& folder, Problem& problem) {
    for (const auto& [name, read] : kDescriptions) {
        std::error_code unreadable;
        if (fs::exists(folder / name, unreadable)) read(folder / name, problem);
    }
    if (const std::optional<Duration> limit = domjudge_time_limit(folder)) problem.limits.cpu = *limit;
}

void apply_page_settings(Problem& package) {
    if (!fs::exists(package.folder / kCaseSettingsFile)) return;
    const ConfigValue own = ConfigValue::load(package.folder / kCaseSettingsFile);
    own.require_format(1);
    own.allow_only({"format", "name", "url", "site_languages"});
    read_page(own, package);
}

std::optional<Duration> domjudge_time_limit(const fs::path& folder) {
    std::error_code unreadable;
    if (const fs::path file = folder / kDomjudgeFile; fs::exists(file, unreadable)) {
        if (const ConfigValue ini = ConfigValue::load_ini(file); ini["timelimit"]) return seconds_in(ini["timelimit"]);
    }
    const fs::path file = folder / ".timelimit";
    return fs::exists(file, unreadable) ? std::optional(seconds_in(ConfigValue::load(file))) : std::nullopt;
}

std::optional<fs::path> cph_file_for(const fs::path& solution) {
    constexpr std::size_t kHashDigits = 32;
    const std::string prefix = '.' + solution.filename().native() + '_';
    std::optional<fs::path> latest;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(solution.parent_path() / ".cph", missing)) {
        const std::string stem = entry.path().stem();
        const bool fits = entry.path().extension() == ".prob" && stem.starts_with(prefix) &&
                          stem.size() <= prefix.size() + kHashDigits;
        if (fits && (!latest || entry.last_write_time() > fs::last_write_time(*latest))) latest = entry;
    }
    return latest;
}

void unpack_cph(const fs::path& file, const fs::path& folder) {
    using nlohmann::json;
    try {
        const json given = json::parse(read_text(file, mebibytes(256)));
        const auto has = [&](const char* key, bool (json::*is_kind)() const) {
            return given.contains(key) && (given[key].*is_kind)();
        };
        json own{{"format", 1}};
        if (has("timeLimit", &json::is_number) && given["timeLimit"] >= 1)
            own["time_limit"] = given["timeLimit"].get<double>() / 1000;
        if (has("memoryLimit", &json::is_number) && given["memoryLimit"] >= 1)
            own["memory_limit"] = given["memoryLimit"];
        if (has("interactive", &json::is_boolean)) own["interactive"] = given["interactive"];
        if (has("url", &json::is_string)) own["url"] = given["url"];
        write_atomically(folder / kCaseSettingsFile, own.dump());
        std::size_t number = 0;
        for (const json& test : given.at("tests")) {
            write_file(folder / fmt::format("{}.in", ++number), test.at("input").get<std::string>());
            // That is how CPH stores a case whose expected output was not filled in.
            const std::string answer = test.at("output");
            if (!answer.empty()) write_file(folder / fmt::format("{}.ans", number), answer);
        }
    } catch (const json::exception& fault) {
        throw Error("{} is not a CPH problem file: {}", file, std::string_view(fault.what()).substr(0, 200));
    }
}

}  // namespace judge
