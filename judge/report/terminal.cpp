#include "report/terminal.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/escape.h"
#include "base/text.h"
#include "report/failure.h"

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

Strings row_of(const VariantResult& variant) {
    const RunResult& run = variant.run;
    const CaseResult* const failing = run.deciding_case();
    const auto same = static_cast<std::size_t>(std::ranges::count(run.cases, run.verdict(), &CaseResult::verdict));
    std::string got(name_of(run.verdict()));
    if (failing != nullptr) got += run.cases_not_run > 0 ? " *" : fmt::format(" on {}", same);
    const double share = 100 * to_seconds(run.slowest()) / to_seconds(run.limits.cpu);
    std::string of_limit = run.cases.empty() ? "" : fmt::format("{:.0f}%", std::ceil(share));
    if (run.verdict() == Verdict::TLE && share <= 100) of_limit = "idle";
    return {printable(variant.name),
            variant.expected,
            got,
            failing != nullptr ? keep_end(printable(failing->name), 36) : "",
            run.cases.empty() ? "" : describe(run.slowest()),
            of_limit};
}

std::string render_table(const std::vector<VariantResult>& variants, const Style& style) {
    if (variants.empty()) return {};
    std::vector<Strings> rows{{"variant", "expected", "got", "first failing case", "slowest", "of limit"}};
    for (const VariantResult& variant : variants) rows.push_back(row_of(variant));
    const Strings lines = tabulate(rows);
    std::string text = "      " + style.faint(lines.front()) + '\n';
    bool any_stopped = false;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        text += (variants[i].complaint.empty() ? style.good("  ok") : style.bad("FAIL")) + "  " + lines[i + 1] + '\n';
        any_stopped = any_stopped || (variants[i].run.cases_not_run > 0 && !variants[i].run.compile_error);
    }
    return any_stopped ? text + style.faint("      * stopped at its first TLE; --all runs the remaining cases") + '\n'
                       : text;
}

std::string render_complaint(const VariantResult& variant, bool with_evidence, const Style& style) {
    std::string text =
        fmt::format("{} {} {}\n", style.bad("error:"), printable(variant.name), printable(variant.complaint));
    if (!with_evidence) return text;
    if (variant.run.compile_error) return text + render_compile_error(variant.run, style);
    const auto culprit = std::ranges::find(variant.run.cases, variant.culprit, &CaseResult::name);
    return culprit == variant.run.cases.end() ? text : text + render_failure(*culprit, style);
}

}  // namespace

std::string render_tally(const RunResult& run, const Style& style) {
    std::map<Verdict, std::size_t> tally;
    for (const CaseResult& result : run.cases) ++tally[result.verdict];
    Strings parts;
    for (const auto& [verdict, count] : tally)
        parts.push_back(style.as(verdict, fmt::format("{} {}", count, name_of(verdict))));
    if (run.cases_not_run > 0 || parts.empty()) parts.push_back(fmt::format("{} not run", run.cases_not_run));
    return fmt::format("{} of {}", fmt::join(parts, ", "), run.cases.size() + run.cases_not_run);
}

std::string render_run(const RunResult& run, const std::string& command, const Style& style) {
    return render_failures(run, command, style) + render_summary(run, style);
}

std::string render_failures(const RunResult& run, const std::string& command, const Style& style) {
    if (run.compile_error) return render_compile_error(run, style);
    std::string text;
    const std::vector<const CaseResult*> shown = cases_to_show(run);
    for (const CaseResult* result : shown) text += render_failure(*result, style);
    if (!shown.empty()) {
        if (!command.empty() && run.verdict() != Verdict::UNCHECKED) {
            const std::string& name = shown.front()->name;
            text += render_row(
                "again", {command + (name.starts_with('-') ? " --only=" : " --only ") + shell_quoted(name)}, style);
        }
        text += other_failures(run, shown, style) + '\n';
    }
    return text;
}

std::string render_summary(const RunResult& run, const Style& style) {
    if (run.compile_error) return {};
    return fmt::format("{}   slowest {} of {}   peak {}\n", render_tally(run, style), describe(run.slowest()),
                       describe(run.limits.cpu), describe(run.peak_memory()));
}

std::string render_verification(const Verification& verification, const Style& style) {
    std::string text =
        fmt::format("{}   {}, {}{}, {}\n", style.bold(printable(verification.problem)),
                    counted(verification.case_count, "case"), describe(verification.limits.cpu),
                    verification.time_limit_is_inferred ? " (inferred)" : "", describe(verification.limits.memory));
    text += render_table(verification.variants, style);
    for (const std::string& warning : verification.warnings)
        text += style.doubtful("warning:") + ' ' + printable_lines(warning) + '\n';
    for (const std::string& fault : verification.faults + verification.jury_faults)
        text += style.bad("error:") + ' ' + printable_lines(fault) + '\n';
    bool first = true;
    for (const VariantResult& variant : verification.variants) {
        if (!variant.complaint.empty()) text += render_complaint(variant, std::exchange(first, false), style);
    }
    return text;
}

std::string render_conclusion(const std::vector<Verification>& verifications, const Style& style) {
    std::size_t variants = 0;
    std::size_t warnings = 0;
    Strings failed;
    for (const Verification& verification : verifications) {
        variants += verification.variants.size();
        warnings += verification.warnings.size();
        if (!verification.passed()) failed.push_back(printable(verification.problem));
    }
    const std::string remark = warnings == 0 ? "" : ", " + style.doubtful(counted(warnings, "warning"));
    if (!failed.empty()) return fmt::format("{} {}{}\n", style.bad("not verified:"), fmt::join(failed, ", "), remark);
    return fmt::format("{} {}, {} as expected{}\n", style.good("verified:"), counted(verifications.size(), "problem"),
                       counted(variants, "variant"), remark);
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
