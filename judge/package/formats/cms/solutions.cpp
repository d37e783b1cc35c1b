#include <algorithm>
#include <map>

#include "base/paths.h"
#include "base/text.h"
#include "package/formats/cms/cms.h"
#include "source/source_files.h"

namespace judge {
namespace {

bool is_cms_program(const fs::path& file) {
    return !is_one_of(file.extension().native(), {".h", ".hpp", ".o", ".exe", ".class", ".txt", ".md"});
}

/// Most checks ask only that some case gets their verdict. "accepted" and "partial-score" also restrict the other
/// cases.
std::optional<Expectation> expectation_of_check(const std::string& result) {
    using enum Verdict;
    const std::map<std::string, Expectation> checks{{"accepted", all_accepted()},
                                                    {"partial-score", {.permitted = {AC, WA}, .required = {WA}}},
                                                    {"wrong-answer", {.required = {WA}}},
                                                    {"time-limit-exceeded", {.required = {TLE}}},
                                                    {"wall-time-limit-exceeded", {.required = {TLE}}},
                                                    {"memory-limit-exceeded", {.required = {MLE}}},
                                                    {"runtime-error", {.required = {RTE}}},
                                                    {"zero", {.required = {WA, TLE, RTE}}}};
    const auto found = checks.find(result);
    return found == checks.end() ? std::nullopt : std::optional(found->second);
}

/// Reads task-maker's comments, such as "@check-wrong-answer: small big*".
std::vector<Expectation> checks_in(const fs::path& source, const std::vector<CmsSubtask>& subtasks, Strings& notes) {
    constexpr std::string_view kOpening = "@check-";
    std::vector<Expectation> demands;
    if (fs::file_size(source) > kLargestSource.count) return demands;
    for (const auto& [number, text] : remarks_in(source)) {
        std::string_view line = text;
        if (!contains(line, kOpening)) continue;
        line.remove_prefix(line.find(kOpening) + kOpening.size());
        const std::size_t colon = line.find(':');
        const std::optional<Expectation> demand = expectation_of_check(std::string(line.substr(0, colon)));
        if (!demand || colon == std::string_view::npos) {
            notes.push_back(fmt::format("{}:{}: skipped a check that is not known", source, number));
            continue;
        }
        for (const std::string& pattern : split_words(line.substr(colon + 1))) {
            const std::size_t before = demands.size();
            if (subtasks.empty() && pattern == "*") demands.push_back(*demand);
            for (const CmsSubtask& subtask : subtasks) {
                if (subtask.cases.empty() || !covers(pattern, subtask.name)) continue;
                Expectation& own = demands.emplace_back(*demand);
                own.cases = subtask.name;
                std::set<std::string>& members = own.members.emplace();
                for (const std::size_t test : subtask.cases) members.insert(std::to_string(test));
            }
            if (demands.size() == before)
                notes.push_back(fmt::format("{}:{}: skipped {}, which is no subtask", source, number, pattern));
        }
    }
    return demands;
}

}  // namespace

std::optional<fs::path> cms_program(const fs::path& task, const Strings& names) {
    for (const fs::path name : names) {
        std::vector<fs::path> found = list_folder(task / name.parent_path());
        std::erase_if(found,
                      [&](const fs::path& file) { return file.stem() != name.filename() || !is_cms_program(file); });
        const auto rank = [](const fs::path& file) {
            return std::pair(file.extension() != ".cpp", !file.has_extension());
        };
        if (!found.empty()) return std::ranges::min(found, {}, rank);
    }
    return std::nullopt;
}

void read_cms_solutions(const fs::path& task, const std::vector<CmsSubtask>& subtasks, Problem& problem) {
    Programs& programs = problem.programs;
    programs.reference = cms_program(task, {"sol/solution", "sol/soluzione"}).value_or(fs::path());
    Strings others;
    for (const fs::path& source : list_folder(task / "sol")) {
        if (!is_cms_program(source) || !fs::is_regular_file(source)) continue;
        if (!source.has_extension() && source != programs.reference) continue;
        if (source.stem() == "grader") {
            programs.graders.push_back(source);
        } else if (source.stem() == programs.reference.stem()) {
            // The official solution may be there in several languages.
            programs.variants.push_back({source.filename(), source, {all_accepted()}});
        } else if (std::vector<Expectation> checks = checks_in(source, subtasks, problem.setter_notes);
                   !checks.empty()) {
            programs.variants.push_back({source.filename(), source, std::move(checks)});
        } else {
            others.push_back(source.filename());
        }
    }
    if (!others.empty())
        problem.setter_notes.push_back(
            fmt::format("skipped {} in {}: nothing says how they should end", joined(others, ", "), task / "sol"));
}

}  // namespace judge
