#include "report/solution_table.h"

#include <algorithm>
#include <map>

#include "base/escape.h"
#include "evaluate/explain/prompts.h"
#include "model/case_score.h"

namespace judge {
namespace {

constexpr std::size_t kVerdictWidth = 7;
constexpr std::size_t kLeastReasonWidth = 26;
constexpr std::size_t kLeastNameWidth = 16;

/// The line of a runtime's report that names the exception, if there is one.
std::string exception_in(const CaseResult& result) {
    if (result.verdict != Verdict::RTE || !result.evidence) return {};
    std::string_view found;
    for (const std::string_view line : split(result.evidence->error_output, '\n')) {
        if (line.empty() || is_space(line.front())) continue;
        if (contains(line, "Error") || contains(line, "Exception") || contains(line, "panic")) found = line;
    }
    return found.empty() || contains(result.message, trim(found)) ? "" : ": " + std::string(trim(found).substr(0, 200));
}

/// A row blames a prompt only if no case has any other fault.
std::string reason_among_cases(const RunResult& run) {
    const CaseResult* deciding = run.deciding_case();
    if (deciding == nullptr) return {};
    if (deciding->message.starts_with(kOnlyPrompt)) {
        const auto other = std::ranges::find_if(run.cases, [](const CaseResult& result) {
            return result.failed() && !result.message.starts_with(kOnlyPrompt);
        });
        if (other == run.cases.end() && run.cases_not_run == 0) return deciding->message;
        if (other != run.cases.end()) deciding = &*other;
    }
    return fmt::format("{}: {}{}", deciding->name, deciding->message, exception_in(*deciding));
}

/// The row has the student's name already, and little room.
std::string without_own_folder(const std::string& reason, const fs::path& solution) {
    const std::string own = solution.filename().native() + '/';
    const std::size_t at = reason.find(own);
    const bool opens_with_it =
        at != std::string::npos && (solution.native() + '/').ends_with(reason.substr(0, at) + own);
    return opens_with_it ? reason.substr(at + own.size()) : reason;
}

/// Where room is short, what differs says more than where it does.
std::string without_place(std::string reason) {
    const std::size_t start = reason.find(": line ");
    const std::size_t end = reason.find(": expected ", start);
    return end == std::string::npos ? reason : reason.erase(start, end - start);
}

/// The end of a name has the number that tells two students of one name apart.
std::string without_middle(const std::string& name, std::size_t columns) {
    if (width_of(name) <= columns) return name;
    const std::string end = keep_end(name, columns / 2 + 1);
    return keep_start(name, columns + 3 - width_of(end)) + end.substr(3);
}

}  // namespace

std::string reason_for_verdict(const RunResult& run) {
    if (!run.compile_error) return reason_among_cases(run);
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
    const std::size_t others = 2 + kVerdictWidth + figures("", "", "").size() + 3 + kLeastReasonWidth;
    name_width_ = std::min(name_width_, std::max(style.width, others + kLeastNameWidth) - others);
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
    const std::string start = padded(without_middle(printable(name), name_width_), name_width_) + "  ";
    const std::string verdict = padded(name_of(run.verdict()), kVerdictWidth);
    const std::string rest = figures(fmt::format("{}/{}", run.count(Verdict::AC), run.case_count()),
                                     run.score ? describe_score(run.score->total.score) : "",
                                     run.slowest() == Duration() ? "" : describe(run.slowest()));
    const std::size_t used = width_of(start) + verdict.size() + rest.size() + 3;
    // What is wrong with the problem or the machine has to be read whole.
    const std::size_t room =
        run.verdict() == Verdict::JE ? 1000 : std::max(style_.width, used + kLeastReasonWidth) - used;
    std::string reason = without_own_folder(reason_for_verdict(run), run.solution);
    if (width_of(reason) > room) reason = without_place(reason);
    std::string line =
        start + style_.as(run.verdict(), verdict) + rest + "  " + style_.faint(keep_start(printable(reason), room));
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
}

std::string SolutionTable::render_tally(const std::vector<RunResult>& runs) const {
    std::map<Verdict, std::size_t> tally;
    for (const RunResult& run : runs) ++tally[run.verdict()];
    return fmt::format("\n{} of {}\n", joined(tally_parts(tally, style_), ", "), counted(runs.size(), "solution"));
}

}  // namespace judge
