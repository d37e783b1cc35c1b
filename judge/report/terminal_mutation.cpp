#include <map>
#include <utility>

#include "base/escape.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

std::string line_around(std::string_view source, std::size_t offset) {
    const std::size_t start = source.rfind('\n', offset) + 1;
    return printable(trim(source.substr(start, source.find('\n', offset) - start)));
}

/// Holes that one input shows.
std::string render_holes(const std::vector<const Mutant*>& holes, const MutationResult& result, const Style& style) {
    std::string text;
    std::size_t line = 0;
    for (const Mutant* hole : holes) {
        const Mutation& change = hole->mutation;
        if (std::exchange(line, change.line) != change.line) {
            text += fmt::format("{}  {}\n", style.bad("HOLE"),
                                style.bold(printable(fmt::format("{}:{}", result.reference, line))));
            text += render_row("line", {keep_start(line_around(result.source, change.offset), room_in(style))}, style);
        }
        const CaseResult& failure = hole->proof->result;
        const std::string effect =
            fmt::format("{}   {}: {}", summary_of(change), name_of(failure.verdict), failure.message);
        text += render_row("change", {keep_start(effect, room_in(style))}, style);
    }
    StreamStart input;
    input.add(holes.front()->proof->text_case.input);
    return text + render_row("input", first_lines(input, 4, style), style) + '\n';
}

std::string render_survivors(const MutationResult& result, const Style& style) {
    std::map<std::size_t, Strings> by_line;
    for (const Mutant& mutant : result.mutants) {
        if (mutant.status == MutantStatus::survived)
            by_line[mutant.mutation.line].push_back(summary_of(mutant.mutation));
    }
    if (by_line.empty()) return {};
    std::string text = fmt::format("These survive in {}, but no valid input was found on which they differ:\n",
                                   printable(shown(result.reference)));
    for (const auto& [line, changes] : by_line)
        text += style.faint(fmt::format("  line {:<4} {}", line, joined(changes, ",  "))) + '\n';
    return text + '\n';
}

std::string render_judge_errors(const MutationResult& result, const Style& style) {
    constexpr std::size_t kMostListed = 3;
    std::string text;
    std::size_t count = 0;
    for (const Mutant& mutant : result.mutants) {
        if (mutant.status != MutantStatus::judge_error || ++count > kMostListed) continue;
        text += fmt::format("{}  {}   {}\n", style.as(Verdict::JE, "JE"),
                            style.bold(printable(fmt::format("{}:{}", result.reference, mutant.mutation.line))),
                            summary_of(mutant.mutation));
        text += render_row("cause", {printable(mutant.fault)}, style);
    }
    if (count > kMostListed) text += fmt::format("... and {} more\n", count - kMostListed);
    return count == 0 ? text : text + '\n';
}

}  // namespace

std::string summary_of(const Mutation& mutation) {
    const std::string before = keep_start(printable(mutation.before.substr(0, mutation.before.find('\n'))), 60);
    return mutation.drops_statement ? "dropped " + before : fmt::format("{} -> {}", before, mutation.after);
}

std::string render_mutation(const MutationResult& result, const Style& style) {
    using enum MutantStatus;
    std::string text = render_survivors(result, style);
    for (const std::vector<const Mutant*>& holes : result.holes_by_input()) text += render_holes(holes, result, style);
    text += render_judge_errors(result, style);
    const std::size_t errors = result.count(judge_error);
    const std::string holes = counted(result.count(hole), "hole");
    return text +
           fmt::format("{} against {}: {} caught, {} with no difference on {}, {}{}   ({} more did not compile)\n",
                       counted(result.mutants.size() - result.count(not_compiled), "mutant"),
                       counted(result.case_count, "case"), result.count(caught), result.count(survived),
                       counted(result.fewest_tried, "new input"),
                       result.count(hole) > 0 ? style.bad(holes) : style.good(holes),
                       errors > 0 ? ", " + style.bad(counted(errors, "judge error")) : "", result.count(not_compiled));
}

}  // namespace judge
