#include <map>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/formats/icpc.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

/// By DOMjudge's names and the format's, in lower case and with `_` for `-`.
std::optional<Verdict> verdict_of_result(const std::string& name) {
    using enum Verdict;
    const std::map<std::string, Verdict> verdicts{
        {"correct", AC},         {"accepted", AC},      {"wrong_answer", WA},         {"no_output", WA},
        {"output_limit", WA},    {"timelimit", TLE},    {"time_limit_exceeded", TLE}, {"run_error", RTE},
        {"run_time_error", RTE}, {"memory_limit", RTE}, {"compiler_error", CE}};
    const auto found = verdicts.find(replace_all(to_lower(name), "-", "_"));
    return found == verdicts.end() ? std::nullopt : std::optional(found->second);
}

Expectation ending_as(const std::set<Verdict>& verdicts) {
    return verdicts == std::set{Verdict::AC} ? all_accepted() : Expectation{.overall = verdicts};
}

}  // namespace

std::optional<Expectation> expectation_of_result(const std::string& name) {
    const std::optional<Verdict> verdict = verdict_of_result(name);
    return verdict ? std::optional(ending_as({*verdict})) : std::nullopt;
}

std::optional<Expectation> expectation_in_source(const fs::path& source, Strings& notes) {
    constexpr std::string_view kMarker = "@expected_results@:";
    std::vector<fs::path> files{source};
    for (const std::string& file : list_files_below(source, kMostSourceFiles)) files.push_back(source / file);
    std::set<Verdict> verdicts;
    for (const fs::path& file : files) {
        const std::string text = fs::is_regular_file(file) ? to_lower(read_start(file, mebibytes(1))) : "";
        const std::size_t at = text.find(kMarker);
        if (at == std::string::npos) continue;
        const std::string listed = text.substr(at + kMarker.size(), text.find('\n', at) - at - kMarker.size());
        for (const std::string& word : split_words(replace_all(replace_all(listed, "*/", " "), ",", " "))) {
            if (const std::optional<Verdict> verdict = verdict_of_result(word)) {
                verdicts.insert(*verdict);
            } else if (is_letter(word.front())) {  // The end of a comment is no result.
                notes.push_back(fmt::format("{}: the expected result {} is not known, and was left out", file, word));
            }
        }
    }
    return verdicts.empty() ? std::nullopt : std::optional(ending_as(verdicts));
}

}  // namespace judge
