
#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "package/formats/formats.h"

namespace judge {
namespace {

using nlohmann::json;

Error not_cph(const fs::path& file, const json::exception& fault) {
    return Error("{} is not a CPH problem file: {}", file, std::string_view(fault.what()).substr(0, 200));
}

json parse_cph(const fs::path& file) {
    try {
        return json::parse(read_text(file, mebibytes(256))).get<json::object_t>();
    } catch (const json::exception& fault) {
        throw not_cph(file, fault);
    }
}

/// Nothing for null or 0, which is how a problem without that limit is stored.
std::optional<double> cph_limit(const json& given, const char* key, double most, const fs::path& file) {
    const json setting = given.value(key, json());
    if (setting.is_null()) return std::nullopt;
    const std::optional<double> value = parse_number(setting.is_string() ? setting.get<std::string>() : setting.dump());
    if (value == 0) return std::nullopt;
    if (value && *value >= 1 && *value <= most) return value;
    throw Error("{}: {} should be a number from 1 to {}, but is {}", file, key, most, setting.dump().substr(0, 100));
}

void read_cph_settings(const json& given, const fs::path& file, Problem& problem) {
    const auto text = [&](const char* key) {
        return given.value(key, json()).is_string() ? std::string(trim(given[key].get<std::string>())) : "";
    };
    if (const auto limit = cph_limit(given, "timeLimit", kMostSeconds * 1000, file))
        problem.limits.time = from_seconds(*limit / 1000);
    if (const auto limit = cph_limit(given, "memoryLimit", kMostMebibytes, file))
        problem.limits.memory = mebibytes(*limit);
    if (given.value("interactive", json()) == true) problem.task.type = TaskType::interactive;
    problem.metadata.url = text("url");
    problem.root.settings = std::make_shared<const CaseSettings>(CaseSettings{.comparison = {Spacing::trimmed_lines}});
    if (const std::string checker = text("customCheckerPath"); !checker.empty())
        problem.programs.checkers = {{resolved(fs::path(text("srcPath")).parent_path() / checker), Convention::cph}};
}

}  // namespace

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

void read_cph(const fs::path& file, Description& description) {
    read_cph_settings(parse_cph(file), file, description.problem);
}

void unpack_cph(const fs::path& file, const fs::path& folder) {
    json given = parse_cph(file);
    Problem problem;
    read_cph_settings(given, file, problem);  // Now, so that a complaint names the user's file.
    fs::create_directories(folder);
    try {
        std::size_t number = 0;
        for (const json& test : given.at("tests")) {
            write_file(folder / fmt::format("{}.in", ++number), test.at("input").get<std::string>());
            // That is how CPH stores a case whose expected output was not filled in. Its checkers need none.
            const std::string answer = test.value("output", "");
            if (!answer.empty() || !problem.programs.checkers.empty())
                write_file(folder / fmt::format("{}.ans", number), answer);
        }
    } catch (const json::exception& fault) {
        throw not_cph(file, fault);
    }
    given.erase("tests");
    write_file(folder / kCphSettings, given.dump());
}

}  // namespace judge
