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

std::string render_source_line(std::size_t line, const std::string& text, const Style& style) {
    return fmt::format("  {} {}\n", style.faint(fmt::format("line {:<4}", line)), keep_start(text, room_in(style)));
}

std::string render_unreached(const MutationResult& result, const Style& style) {
    std::string text;
    std::size_t shown_line = 0;
    for (const Mutant& mutant : result.mutants) {
        const std::size_t line = mutant.mutation.line;
        if (mutant.status != MutantStatus::unreached || std::exchange(shown_line, line) == line) continue;
        // A condition on the same line may well be reached.
        const std::string_view rest = std::string_view(result.source).substr(mutant.unreached_from);
        text += render_source_line(line, line_around(rest, mutant.mutation.offset - mutant.unreached_from), style);
    }
    if (text.empty()) return text;
    return fmt::format("No case or new input reaches these lines of {}:\n{}\n", printable(shown(result.reference)),
                       text);
}

/// The changes at one place of a line, set below that place if there is room.
std::string render_changes(std::string_view source, std::size_t offset, const Strings& changes, const Style& style) {
    constexpr std::size_t kBeforeSource = 12;
    const std::string summary = keep_start(joined(changes, ",  "), room_in(style));
    const std::size_t column = width_of(line_around(source.substr(0, offset + 1), offset)) - 1;
    return std::string(kBeforeSource + std::min(column, room_in(style) - width_of(summary)), ' ') +
           style.faint(summary) + '\n';
}

std::string render_survivors(const MutationResult& result, const Style& style) {
    std::map<std::pair<std::size_t, std::size_t>, Strings> by_place;
    for (const Mutant& mutant : result.mutants) {
        if (mutant.status == MutantStatus::survived)
            by_place[{mutant.mutation.line, mutant.mutation.offset}].push_back(summary_of(mutant.mutation));
    }
    if (by_place.empty()) return {};
    std::string text = fmt::format("These survive in {}, but no valid input was found on which they differ:\n",
                                   printable(shown(result.reference)));
    std::size_t shown_line = 0;
    for (const auto& [place, changes] : by_place) {
        const auto [line, offset] = place;
        if (std::exchange(shown_line, line) != line)
            text += render_source_line(line, line_around(result.source, offset), style);
        text += render_changes(result.source, offset, changes, style);
    }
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
        text += render_prose_row("cause", {printable(mutant.fault)}, style);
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
    std::string text = render_unreached(result, style) + render_survivors(result, style);
    for (const std::vector<const Mutant*>& holes : result.holes_by_input()) text += render_holes(holes, result, style);
    text += render_judge_errors(result, style);
    const std::size_t errors = result.count(judge_error);
    const std::string holes = counted(result.count(hole), "hole");
    return text +
           fmt::format("{} against {}: {} caught, {}{} with no difference on {}, {}{}   ({} more did not compile)\n",
                       counted(result.mutants.size() - result.count(not_compiled), "mutant"),
                       counted(result.case_count, "case"), result.count(caught),
                       result.count(unreached) > 0 ? fmt::format("{} unreached, ", result.count(unreached)) : "",
                       result.count(survived), counted(result.fewest_tried, "new input"),
                       result.count(hole) > 0 ? style.bad(holes) : style.good(holes),
                       errors > 0 ? ", " + style.bad(counted(errors, "judge error")) : "", result.count(not_compiled));
}

}  // namespace judge
