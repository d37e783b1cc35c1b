#include "report/terminal.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/escape.h"
#include "base/text.h"
#include "package/counterexamples.h"
#include "report/failure.h"
#include "report/scores.h"
#include "report/terminal_verification.h"

namespace judge {
namespace {

/// The names of the other cases that did not pass, as far as they fit on a line.
std::string other_failures(const RunResult& run, const std::vector<const CaseResult*>& shown, const Style& style) {
    std::string names;
    std::size_t left_out = 0;
    for (const CaseResult& result : run.cases) {
        if (result.verdict == Verdict::AC || std::ranges::count(shown, &result) > 0) continue;
        const std::string entry =
            left_out > 0 ? "" : fmt::format("{} {}", name_of(result.verdict), printable(result.name));
        if (left_out == 0 && (names.empty() || width_of(names) + width_of(entry) + 32 <= style.width)) {
            names += (names.empty() ? "" : ", ") + entry;
        } else {
            ++left_out;
        }
    }
    if (names.empty()) return {};
    return render_row("also", {left_out == 0 ? names : fmt::format("{} and {} more", names, left_out)}, style);
}

/// An output with no answer is there to be read, so a few are shown as long as nothing has failed.
std::vector<const CaseResult*> cases_to_show(const RunResult& run) {
    constexpr std::size_t kMostUnchecked = 3;
    const CaseResult* const deciding = run.deciding_case();
    if (deciding == nullptr) return {};
    if (deciding->verdict != Verdict::UNCHECKED) return {deciding};
    std::vector<const CaseResult*> shown;
    for (const CaseResult& result : run.cases) {
        if (result.verdict == Verdict::UNCHECKED && shown.size() < kMostUnchecked) shown.push_back(&result);
    }
    return shown;
}

}  // namespace

std::string render_tally(const RunResult& run, const Style& style) {
    std::map<Verdict, std::size_t> tally;
    for (const CaseResult& result : run.cases) ++tally[result.verdict];
    Strings parts = tally_parts(tally, style);
    if (run.cases_not_run > 0 || parts.empty()) parts.push_back(fmt::format("{} not run", run.cases_not_run));
    return fmt::format("{} of {}", fmt::join(parts, ", "), run.case_count());
}

std::string render_run(const RunResult& run, const std::string& command, const Style& style) {
    return render_failures(run, command, style) + render_summary(run, style);
}

std::string render_failures(const RunResult& run, const std::string& command, const Style& style) {
    if (run.compile_error) return render_compile_error(run, style);
    std::string text;
    const std::vector<const CaseResult*> shown = cases_to_show(run);
    for (const CaseResult* result : shown)
        text += render_failure(*result, style, result->name.starts_with(kCounterexampleStem));
    const bool has_failed = !shown.empty() && shown.front()->failed() && run.verdict() != Verdict::JE;
    if (has_failed || style.is_verbose) text += render_warnings(run.warnings, style);
    if (!shown.empty()) {
        if (!command.empty() && run.verdict() != Verdict::UNCHECKED) {
            const Strings only = option_with_value("--only", shown.front()->name);
            text += render_row("again", {command + ' ' + shell_words(only)}, style);
        }
        text += other_failures(run, shown, style) + '\n';
    }
    return text;
}

std::string render_each_failure(const std::vector<RunResult>& runs, const Style& style) {
    std::string text = "\n";
    for (const RunResult& run : runs) {
        if (run.verdict() == Verdict::AC) continue;
        const std::string failures = render_failures(run, "", style);
        text += run.compile_error ? failures + '\n' : style.bold(printable(run.solution)) + '\n' + failures;
    }
    return text.substr(0, text.size() - 1);
}

std::string render_summary(const RunResult& run, const Style& style) {
    if (run.compile_error) return {};
    const std::string groups = run.score ? render_groups(*run.score, style) : "";
    return fmt::format("{}{}{}   slowest {} of {}   peak {}\n{}", groups, groups.empty() ? "" : "\n",
                       render_tally(run, style), describe(run.slowest()), describe(run.limits.cpu),
                       describe(run.peak_memory()),
                       run.score ? style.bold("score " + describe(*run.score)) + '\n' : "");
}

std::string render_report(const Report& report, const Style& style) {
    Strings runs;
    for (const RunResult& run : report.runs)
        runs.push_back(style.bold(printable(run.solution + " on " + run.problem)) + '\n' + render_run(run, "", style));
    std::string text = joined(runs, "\n");
    for (const Verification& verification : report.verifications)
        text += render_verification(verification, style) + '\n';
    return report.verifications.empty() ? text : text + render_conclusion(report.verifications, style);
}

}  // namespace judge
