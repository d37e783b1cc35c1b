#include "report/terminal_verification.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/escape.h"
#include "base/text.h"
#include "report/failure.h"
#include "report/scores.h"

namespace judge {
namespace {

Strings variant_headings() {
    return {"variant", "expected", "got", "slowest", "of limit", "first failing case"};
}

Strings cells_of(const VariantResult& variant) {
    const RunResult& run = variant.run;
    const CaseResult* const failing = run.deciding_case();
    const std::size_t same = run.count(run.verdict());
    std::string got(name_of(run.verdict()));
    if (failing != nullptr) got += run.cases_not_run > 0 ? " *" : fmt::format(" on {}", same);
    const double share = 100 * to_seconds(run.slowest()) / to_seconds(run.limits.cpu);
    std::string of_limit = run.cases.empty() ? "" : fmt::format("{:.0f}%", std::ceil(share));
    if (run.verdict() == Verdict::TLE && share <= 100) of_limit = "idle";
    return {printable(variant.name),
            variant.expected,
            got,
            run.cases.empty() ? "" : describe(run.slowest()),
            of_limit,
            failing != nullptr ? keep_end(printable(failing->name), 36) : ""};
}

std::string render_complaint(const VariantResult& variant, bool with_evidence, const Style& style) {
    std::string text = style.prose(
        fmt::format("{} {} {}\n", style.bad("error:"), printable(variant.name), printable(variant.complaint)), 2);
    if (!with_evidence) return text;
    if (variant.run.compile_error) return text + render_compile_error(variant.run, style);
    const auto culprit = std::ranges::find(variant.run.cases, variant.culprit, &CaseResult::name);
    return culprit == variant.run.cases.end() ? text : text + render_failure(*culprit, style);
}

std::string render_scores(const Verification& verification, const Style& style) {
    std::vector<std::pair<std::string, const RunResult*>> runs;
    for (const VariantResult& variant : verification.variants) runs.emplace_back(variant.name, &variant.run);
    const std::vector<Strings> rows = score_table(runs);
    if (rows.empty()) return {};
    const Strings lines = tabulate(rows);
    std::string text = "\n";
    for (std::size_t row = 0; row < lines.size(); ++row)
        text += "      " + (row < 2 ? style.faint(lines[row]) : lines[row]) + '\n';
    return text;
}

}  // namespace

VariantTable::VariantTable(const Verification& verification, const Style& style) : style_(style) {
    for (std::size_t column = 0; column < widths_.size(); ++column)
        widths_.at(column) = variant_headings()[column].size();
    widths_[2] = fmt::format("TLE on {}", verification.case_count).size();
    for (const VariantResult& variant : verification.variants) {
        widths_[0] = std::max(widths_[0], width_of(printable(variant.name)));
        widths_[1] = std::max(widths_[1], variant.expected.size());
    }
}

std::string VariantTable::aligned(const Strings& cells) const {
    std::string line;
    for (std::size_t column = 0; column < widths_.size(); ++column)
        line += padded(cells[column], widths_.at(column)) + "  ";
    line += cells.back();
    return line.erase(line.find_last_not_of(' ') + 1);
}

std::string VariantTable::render_row(const VariantResult& variant) {
    const std::string headings =
        std::exchange(has_headings_, true) ? "" : "      " + style_.faint(aligned(variant_headings())) + '\n';
    return headings + (variant.complaint.empty() ? style_.good("  ok") : style_.bad("FAIL")) + "  " +
           aligned(cells_of(variant)) + '\n';
}

std::string render_verification_title(const Verification& verification, const Style& style) {
    return fmt::format("{}   {}, {}{}, {}\n", style.bold(printable(verification.problem)),
                       counted(verification.case_count, "case"), describe(verification.limits.cpu),
                       verification.time_limit_is_inferred ? " (inferred)" : "", describe(verification.limits.memory));
}

std::string render_findings(const Verification& verification, const Style& style) {
    const auto was_stopped = [](const VariantResult& variant) {
        return variant.run.cases_not_run > 0 && !variant.run.compile_error;
    };
    std::string text;
    const std::string scores = render_scores(verification, style);
    if (std::ranges::any_of(verification.variants, was_stopped)) {
        const char* const how = scores.empty() ? "stopped at its first TLE" : "left a group once it had failed it";
        text += style.faint(fmt::format("      * {}; --all runs the remaining cases", how)) + '\n';
    }
    text += scores;
    if (verification.remembered_count > 0) {
        text += style.faint(fmt::format("      remembered {} of {}; --fresh runs everything",
                                        verification.remembered_count, counted(verification.result_count, "result"))) +
                '\n';
    }
    for (const std::string& warning : verification.warnings)
        text += style.prose(style.doubtful("warning:") + ' ' + printable_lines(warning) + '\n', 2);
    for (const std::string& fault : verification.faults + verification.jury_faults)
        text += style.prose(style.bad("error:") + ' ' + printable_lines(fault) + '\n', 2);
    bool first = true;
    for (const VariantResult& variant : verification.variants) {
        if (!variant.complaint.empty()) text += render_complaint(variant, std::exchange(first, false), style);
    }
    return text;
}

std::string render_verification(const Verification& verification, const Style& style) {
    std::string text = render_verification_title(verification, style);
    VariantTable table(verification, style);
    for (const VariantResult& variant : verification.variants) text += table.render_row(variant);
    return text + render_findings(verification, style);
}

std::string render_conclusion(const std::vector<Verification>& verifications, const Style& style) {
    std::size_t variants = 0;
    std::size_t warnings = 0;
    Strings failed;
    Strings unvalidated;
    for (const Verification& verification : verifications) {
        variants += verification.variants.size();
        warnings += verification.warnings.size();
        if (!verification.inputs_are_validated) unvalidated.push_back(printable(verification.problem));
        if (!verification.passed()) failed.push_back(printable(verification.problem));
    }
    std::string remark = warnings == 0 ? "" : ", " + style.doubtful(counted(warnings, "warning"));
    if (!unvalidated.empty()) {
        const std::string whose = verifications.size() == 1 ? "" : " of " + joined(unvalidated, ", ");
        remark += "; " + style.doubtful(fmt::format("the inputs{} are not validated", whose));
    }
    if (!failed.empty()) return fmt::format("{} {}{}\n", style.bad("not verified:"), fmt::join(failed, ", "), remark);
    return fmt::format("{} {}, {} as expected{}\n", style.good("verified:"), counted(verifications.size(), "problem"),
                       counted(variants, "variant"), remark);
}

}  // namespace judge
