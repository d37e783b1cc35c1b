
#include <nlohmann/json.hpp>

#include "base/encoding.h"
#include "base/files.h"
#include "package/formats/formats.h"

namespace judge {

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
        write_atomically(folder / kJudgeYaml, own.dump());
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
