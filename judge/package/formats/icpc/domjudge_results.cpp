#include <map>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/formats/icpc/icpc.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// Knows both DOMjudge's names and the format's, in any letter case and with `-` or `_`.
std::optional<Verdict> verdict_of_result(const std::string& name) {
    using enum Verdict;
    const std::map<std::string, Verdict> verdicts{
        {"correct", AC},         {"accepted", AC},      {"wrong_answer", WA},         {"no_output", WA},
        {"output_limit", WA},    {"timelimit", TLE},    {"time_limit_exceeded", TLE}, {"run_error", RTE},
        {"run_time_error", RTE}, {"memory_limit", RTE}, {"compiler_error", CE}};
    const auto found = verdicts.find(replace_all(to_lower(name), "-", "_"));
    return found == verdicts.end() ? std::nullopt : std::optional(found->second);
}

/// Returns the words on the rest of the marker's line.
Strings words_after(std::string_view text, std::string_view marker) {
    const std::size_t at = text.find(marker);
    if (at == std::string_view::npos) return {};
    const std::string_view rest = text.substr(at + marker.size());
    return split_words(replace_all(replace_all(rest.substr(0, rest.find('\n')), "*/", " "), ",", " "));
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
    std::vector<fs::path> files{source};
    for (const std::string& file : list_files_below(source, kMostSourceFiles)) files.push_back(source / file);
    std::set<Verdict> verdicts;
    std::optional<double> score;
    for (const fs::path& file : files) {
        const std::string text = fs::is_regular_file(file) ? to_lower(read_start(file, mebibytes(1))) : "";
        for (const std::string& word : words_after(text, "@expected_score@:"))
            score = score ? score : parse_number(word);
        for (const std::string& word : words_after(text, "@expected_results@:")) {
            if (const std::optional<Verdict> verdict = verdict_of_result(word)) {
                verdicts.insert(*verdict);
            } else if (is_letter(word.front())) {  // The end of a comment is no result.
                notes.push_back(fmt::format("{}: the expected result {} is not known, and was left out", file, word));
            }
        }
    }
    if (verdicts.empty() && !score) return std::nullopt;
    Expectation demand = ending_as(verdicts);
    if (score) demand.score = {*score, *score};
    return demand;
}

}  // namespace judge
