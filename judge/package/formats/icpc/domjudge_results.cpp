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

/// The words on the rest of the first line that has the marker, in lower case.
Strings words_after(const std::vector<Remark>& remarks, std::string_view marker) {
    for (const Remark& remark : remarks) {
        const std::string line = to_lower(remark.text);
        if (const std::size_t at = line.find(marker); at != std::string::npos)
            return split_words(replace_all(line.substr(at + marker.size()), ",", " "));
    }
    return {};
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
        if (!fs::is_regular_file(file) || fs::file_size(file) > kLargestSource.count) continue;
        const std::vector<Remark> remarks = remarks_in(file);
        for (const std::string& word : words_after(remarks, "@expected_score@:"))
            score = score ? score : parse_number(word);
        for (const std::string& word : words_after(remarks, "@expected_results@:")) {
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
