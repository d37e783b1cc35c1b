#include "base/escape.h"
#include "model/case_score.h"
#include "report/file_formats.h"
#include "report/solution_table.h"

namespace judge {
namespace {

/// A spreadsheet takes a cell that opens with one of =+-@ for a formula, even in quotes. Where it parts cells at
/// semicolons it disregards these quotes, and a cell may then open after any semicolon.
std::string text_cell(std::string_view text) {
    std::string cell = "\"";
    bool may_open_cell = true;
    for (const char byte : printable(text)) {
        if (may_open_cell && contains("=+-@", {&byte, 1})) cell += '\'';
        cell.append(byte == '"' ? 2 : 1, byte);
        may_open_cell = byte == ';' || (may_open_cell && (byte == ' ' || byte == '"'));
    }
    return cell + '"';
}

std::string csv_row(const RunResult& run) {
    const bool has_most = run.score && run.score->total.max_score;
    return fmt::format("{},{},{},{},{},{},{},{:.0f},{},{}\r\n", text_cell(run.solution), text_cell(run.problem),
                       name_of(run.verdict()), run.count(Verdict::AC), run.case_count(),
                       run.score ? describe_score(run.score->total.score) : "",
                       has_most ? describe_score(*run.score->total.max_score) : "", to_seconds(run.slowest()) * 1000,
                       run.peak_memory().kib(), text_cell(reason_for_verdict(run)));
}

}  // namespace

void write_csv(const Report& report, const Sink& sink) {
    sink(kCsvHeader);
    for (const RunResult& run : report.runs) sink(csv_row(run));
    for (const Verification& verification : report.verifications) {
        for (const VariantResult& variant : verification.variants) sink(csv_row(variant.run));
    }
}

}  // namespace judge
