#include "report/failure.h"

#include <algorithm>

#include "base/escape.h"

namespace judge {
namespace {

constexpr std::size_t kLabelWidth = 10;
constexpr std::size_t kMargin = 2 + kLabelWidth;

Strings last_lines(std::string_view text, std::size_t most, const Style& style) {
    const std::vector<std::string_view> all = split(trim(text), '\n');
    Strings lines;
    for (std::size_t i = all.size() - std::min(most, all.size()); i < all.size(); ++i) {
        lines.push_back(keep_start(printable(all[i]), room_in(style)));
    }
    return lines;
}

/// Prose, broken at spaces.
Strings wrapped(std::string_view text, const Style& style) {
    constexpr std::size_t kMostLines = 3;
    Strings lines;
    for (const std::string& word : split_words(text.substr(0, 1000))) {
        const std::string shown_word = printable(word);
        const bool fits = !lines.empty() && width_of(lines.back()) + 1 + width_of(shown_word) <= room_in(style);
        if (fits || lines.size() == kMostLines) {
            lines.back() += ' ' + shown_word;
        } else {
            lines.push_back(shown_word);
        }
    }
    for (std::string& line : lines) line = keep_start(line, room_in(style));
    return lines;
}

/// An excerpt cut to fit, in three parts.
struct MarkedLine {
    std::string before;
    std::string token;
    std::string after;
};

MarkedLine mark(const Excerpt& excerpt, std::size_t room) {
    const std::string_view text = excerpt.text;
    // In a long token it is the differing byte that has to be seen.
    std::size_t begin = excerpt.point - excerpt.token_begin > room / 3 ? excerpt.point : excerpt.token_begin;
    while (begin > 0 && begin < text.size() && (text[begin] & 0xC0) == 0x80) --begin;
    MarkedLine line;
    line.before = keep_end((excerpt.clipped_left ? "..." : "") + printable(text.substr(0, begin)), room / 2);
    line.token = keep_start(printable(text.substr(begin, excerpt.token_end - begin)), room / 3);
    line.after = keep_start(printable(text.substr(excerpt.token_end)) + (excerpt.clipped_right ? "..." : ""),
                            room - width_of(line.before) - width_of(line.token));
    return line;
}

std::string render_difference(const Difference& difference, const Style& style) {
    const MarkedLine expected = mark(difference.expected, room_in(style));
    const MarkedLine got = mark(difference.got, room_in(style));
    const auto ending = [&](const Excerpt& excerpt) {
        if (!excerpt.at_end || !trim(excerpt.text).empty()) return std::string();
        if (excerpt.last_line.empty()) return style.faint("(empty)");
        return style.faint("(nothing after: ") + keep_end(printable(excerpt.last_line), room_in(style) - 20) +
               style.faint(")");
    };
    const std::string pointer = std::string(width_of(got.before), ' ') +
                                style.bad(std::string(std::max<std::size_t>(1, width_of(got.token)), '^'));
    return render_row("expected",
                      {expected.before + style.good(expected.token) + expected.after + ending(difference.expected)},
                      style) +
           render_row("got", {got.before + style.bad(got.token) + got.after + ending(difference.got), pointer}, style);
}

std::string render_dialogue(const std::vector<DialogueLine>& dialogue, const Style& style) {
    std::string rows;
    for (const auto& [from_solution, text] : dialogue) {
        rows += render_row(from_solution ? "solution" : "judge", {keep_start(printable(text), room_in(style))}, style);
    }
    return rows;
}

std::string render_diagnosis(const Diagnosis& diagnosis, const Style& style) {
    std::string rows = render_row("cause", wrapped(diagnosis.finding, style), style);
    if (diagnosis.place.empty()) return rows;
    return rows + render_row("at",
                             {style.bold(printable(diagnosis.place)),
                              keep_start(printable(diagnosis.source_line), room_in(style))},
                             style);
}

std::string render_files(const Evidence& evidence, const Style& style) {
    std::string rows = render_row("input", first_lines(evidence.input, 4, style), style);
    if (evidence.difference) rows += render_difference(*evidence.difference, style);
    if (evidence.answer) rows += render_row("answer", first_lines(*evidence.answer, 3, style), style);
    if (evidence.output)
        rows += render_row("got", first_lines(*evidence.output, evidence.answer ? 3 : 12, style), style);
    return rows;
}

std::string render_round(const RoundExcerpt& round, const std::optional<Difference>& difference, const Style& style) {
    constexpr std::size_t kMostLines = 8;
    const std::string heading =
        fmt::format("{} of {}{}", round.number, round.count,
                    round.passes_alone ? "; it passes alone, so something may be left over from an earlier one" : "");
    std::string rows = render_row("round", wrapped(heading, style), style) +
                       render_row("input", first_lines(round.input, kMostLines, style), style);
    const auto has_lines = [](const std::optional<StreamStart>& part) {
        return part && contains(trim(part->text), "\n");
    };
    // The difference shows all of a single line.
    if (!difference || has_lines(round.answer) || has_lines(round.output)) {
        if (round.answer) rows += render_row("answer", first_lines(*round.answer, kMostLines, style), style);
        if (round.output) rows += render_row("output", first_lines(*round.output, kMostLines, style), style);
    }
    return difference ? rows + render_difference(*difference, style) : rows;
}

/// The cause of a crash, and the hint.
std::string render_explanation(const Evidence& evidence, const Style& style) {
    Strings hint;
    for (const std::string_view advice : split(evidence.hint, '\n')) hint = std::move(hint) + wrapped(advice, style);
    return (evidence.diagnosis ? render_diagnosis(*evidence.diagnosis, style) : "") + render_row("hint", hint, style);
}

}  // namespace

std::size_t room_in(const Style& style) {
    return std::max<std::size_t>(style.width, 50) - kMargin - 1;
}

std::string render_row(std::string_view label, const Strings& lines, const Style& style) {
    std::string row;
    for (const std::string& line : lines) {
        row += (row.empty() ? "  " + style.faint(padded(label, kLabelWidth)) : std::string(kMargin, ' ')) + line + '\n';
    }
    return row;
}

Strings first_lines(const StreamStart& opening, std::size_t most, const Style& style) {
    const std::vector<std::string_view> all = split(opening.text, '\n');
    if (all.empty()) return {style.faint("(empty)")};
    Strings lines;
    for (std::size_t i = 0; i < std::min(most, all.size()); ++i)
        lines.push_back(keep_start(printable(all[i]), room_in(style)));
    if (all.size() > most || opening.clipped) lines.push_back(style.faint("..."));
    return lines;
}

std::string render_evidence(const Evidence& evidence, const Style& style) {
    if (!evidence.rendered.empty()) return printable_lines(evidence.rendered);
    std::string rows = render_row("about", wrapped(evidence.description, style), style);
    rows += evidence.round ? render_round(*evidence.round, evidence.difference, style) : render_files(evidence, style);
    rows += render_dialogue(evidence.dialogue, style);
    rows += render_row("stderr", last_lines(evidence.error_output, evidence.dialogue.empty() ? 5 : 3, style), style);
    return rows + render_explanation(evidence, style);
}

std::string render_warnings(const Strings& warnings, const Style& style) {
    constexpr std::size_t kMostWarnings = 3;
    const std::size_t count = style.is_verbose ? warnings.size() : std::min(warnings.size(), kMostWarnings);
    Strings lines;
    for (std::size_t i = 0; i < count; ++i) lines = std::move(lines) + wrapped(warnings[i], style);
    if (count < warnings.size())
        lines.push_back(
            style.faint(fmt::format("... and {} more, which `judge test -v` shows", warnings.size() - count)));
    return render_row("warning", lines, style);
}

std::string render_failure(const CaseResult& result, const Style& style) {
    return fmt::format("{}  {}   {}\n{}", style.as(result.verdict, name_of(result.verdict)),
                       style.bold(printable(result.name)), printable(result.message),
                       result.evidence ? render_evidence(*result.evidence, style) : "");
}

std::string render_ending(const CaseResult& result, const Limits& limits, bool is_judged, const Style& style) {
    const std::string figures =
        fmt::format("{} of {}   peak {}", describe(result.cpu), describe(limits.cpu), describe(result.memory));
    const std::string verdict =
        style.as(result.verdict, result.verdict == Verdict::AC && !is_judged ? "ok" : name_of(result.verdict));
    if (result.message.empty()) return fmt::format("{}  {}\n", verdict, figures);
    return fmt::format("{}  {}\n{}{}", verdict, printable(result.message),
                       result.evidence ? render_explanation(*result.evidence, style) : "",
                       render_row("used", {figures}, style));
}

std::string render_compile_error(const RunResult& run, const Style& style) {
    constexpr std::size_t kMostLines = 20;
    std::string text = fmt::format("{}  {} does not compile\n", style.bad("CE"), style.bold(printable(run.solution)));
    const std::string diagnostics = run.compile_error.value_or("");
    if (style.is_verbose) return text + printable_lines(diagnostics);
    std::vector<std::string_view> lines = split(diagnostics, '\n');
    // Warnings and "included from" can fill a screen before the first error.
    const auto error = std::ranges::find_if(lines, [](std::string_view line) { return contains(line, "error"); });
    if (error != lines.end() && error - lines.begin() > 10) lines.erase(lines.begin(), error - 5);
    for (std::size_t i = 0; i < std::min(lines.size(), kMostLines); ++i) {
        text += "  " + keep_start(printable(replace_all(lines[i], "\t", "    ")), 3 * style.width) + '\n';
    }
    if (lines.size() > kMostLines)
        text += style.faint(fmt::format("  ... and {}", counted(lines.size() - kMostLines, "more line"))) + '\n';
    return text;
}

}  // namespace judge
