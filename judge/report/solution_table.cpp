#include "report/solution_table.h"

#include <algorithm>
#include <map>

#include "base/escape.h"
#include "model/case_score.h"

namespace judge {
namespace {

constexpr std::size_t kVerdictWidth = 7;

/// The line of a runtime's report that names the exception, if there is one.
std::string exception_in(const CaseResult& result) {
    if (result.verdict != Verdict::RTE || !result.evidence) return {};
    std::string_view found;
    for (const std::string_view line : split(result.evidence->error_output, '\n')) {
        if (line.empty() || is_space(line.front())) continue;
        if (contains(line, "Error") || contains(line, "Exception") || contains(line, "panic")) found = line;
    }
    return found.empty() ? "" : ": " + std::string(trim(found).substr(0, 200));
}

}  // namespace

std::string reason_for_verdict(const RunResult& run) {
    if (!run.compile_error) {
        const CaseResult* const deciding = run.deciding_case();
        return deciding == nullptr
                   ? ""
                   : fmt::format("{}: {}{}", deciding->name, deciding->message, exception_in(*deciding));
    }
    const std::vector<std::string_view> lines = split(*run.compile_error, '\n');
    const auto is_error = [](std::string_view line) {
        const std::string lower = to_lower(line);
        return contains(lower, "error:") || contains(lower, "error[") || contains(lower, ": error ") ||
               contains(lower, "fatal:") || contains(lower, "undefined reference");
    };
    const auto error = std::ranges::find_if(lines, is_error);
    std::string reason(error == lines.end() ? last_line(*run.compile_error) : trim(*error));
    // GHC has the text on the next line.
    if (reason.ends_with("error:") && error + 1 != lines.end()) reason.append(" ").append(trim(error[1]));
    return reason.substr(0, 300);
}

SolutionTable::SolutionTable(const Strings& names, std::size_t case_count, bool is_scored, const Style& style)
    : style_(style),
      passed_width_(std::max<std::size_t>(6, 2 * std::to_string(case_count).size() + 1)),
      is_scored_(is_scored) {
    for (const std::string& name : names + Strings{"solution"})
        name_width_ = std::max(name_width_, width_of(printable(name)));
}

std::string SolutionTable::figures(const std::string& passed, const std::string& score,
                                   const std::string& slowest) const {
    return fmt::format("  {:>{}}{}  {:>7}", passed, passed_width_, is_scored_ ? fmt::format("  {:>7}", score) : "",
                       slowest);
}

std::string SolutionTable::render_headings() const {
    return style_.faint(padded("solution", name_width_) + "  verdict" + figures("passed", "score", "slowest")) + '\n';
}

std::string SolutionTable::render_row(const std::string& name, const RunResult& run) const {
    const std::string start = padded(printable(name), name_width_) + "  ";
    const std::string verdict = padded(name_of(run.verdict()), kVerdictWidth);
    const std::string rest = figures(fmt::format("{}/{}", run.count(Verdict::AC), run.case_count()),
                                     run.score ? describe_score(run.score->total.score) : "",
                                     run.slowest() == Duration() ? "" : describe(run.slowest()));
    const std::size_t used = width_of(start) + verdict.size() + rest.size() + 3;
    // What is wrong with the problem or the machine has to be read whole.
    const std::size_t room = run.verdict() == Verdict::JE ? 1000 : std::max(style_.width, used + 24) - used;
    std::string line = start + style_.as(run.verdict(), verdict) + rest + "  " +
                       style_.faint(keep_start(printable(reason_for_verdict(run)), room));
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
}

std::string SolutionTable::render_tally(const std::vector<RunResult>& runs) const {
    std::map<Verdict, std::size_t> tally;
    for (const RunResult& run : runs) ++tally[run.verdict()];
    return fmt::format("\n{} of {}\n", joined(tally_parts(tally, style_), ", "), counted(runs.size(), "solution"));
}

}  // namespace judge
