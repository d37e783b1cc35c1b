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

/// Prose that may quote anything, so that it has to be kept to a few lines.
Strings wrapped(std::string_view text, const Style& style) {
    constexpr std::size_t kMostLines = 4;
    if (trim(text).empty()) return {};
    const std::string line = printable(joined(split_words(text.substr(0, 1000)), " "));
    Strings lines = broken_between_words(line, room_in(style));
    if (lines.size() > kMostLines) lines[kMostLines - 1] += " ...";
    lines.resize(std::min(lines.size(), kMostLines));
    for (std::string& part : lines) {
        if (!contains(part, "`")) part = keep_start(part, room_in(style));  // A command is of use only whole.
    }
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

Strings input_lines(const Evidence& evidence, bool is_shrunk, const Style& style) {
    constexpr std::size_t kLinesThatFit = 10;
    constexpr std::size_t kLinesWorthReading = 60;
    const StreamStart& input = evidence.input;
    const std::size_t count = split(input.text, '\n').size();
    if (input.clipped || count > (is_shrunk ? kLinesWorthReading : kLinesThatFit)) return first_lines(input, 4, style);
    return first_lines(input, count, is_shrunk ? Style{style.colour, -1UL} : style);
}

std::string render_files(const Evidence& evidence, bool is_shrunk, const Style& style) {
    std::string rows = render_row("input", input_lines(evidence, is_shrunk, style), style);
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

/// A message that does not fit a terminal goes below `start`. A checker's own words are not broken there.
std::string headline(std::string start, const CaseResult& result, const Style& style) {
    const std::string message = printable(result.message);
    if (!style.is_terminal || painted_width(start + message) <= style.width) return start + message + '\n';
    start.erase(start.find_last_not_of(' ') + 1);
    const bool quotes_jury = result.verdict == Verdict::WA && result.evidence && !result.evidence->difference;
    return start + '\n' + (quotes_jury ? render_row : render_prose_row)("", {message}, style);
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

std::string render_prose_row(std::string_view label, const Strings& sentences, const Style& style) {
    Strings lines;
    for (const std::string& sentence : sentences)
        lines = std::move(lines) + broken_between_words(sentence, style.is_terminal ? room_in(style) : -1UL);
    return render_row(label, lines, style);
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

std::string render_evidence(const Evidence& evidence, const Style& style, bool is_shrunk) {
    if (!evidence.rendered.empty()) return printable_lines(evidence.rendered);
    std::string rows = render_row("about", wrapped(evidence.description, style), style);
    rows += evidence.round ? render_round(*evidence.round, evidence.difference, style)
                           : render_files(evidence, is_shrunk, style);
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

std::string render_failure(const CaseResult& result, const Style& style, bool is_shrunk) {
    const std::string name =
        fmt::format("{}  {}", style.as(result.verdict, name_of(result.verdict)), style.bold(printable(result.name)));
    return headline(name + "   ", result, style) +
           (result.evidence ? render_evidence(*result.evidence, style, is_shrunk) : "");
}

std::string render_ending(const CaseResult& result, const Limits& limits, bool is_judged, const Style& style) {
    const std::string figures =
        fmt::format("{} of {}   peak {}", describe(result.cpu), describe(limits.cpu), describe(result.memory));
    const std::string verdict =
        style.as(result.verdict, result.verdict == Verdict::AC && !is_judged ? "ok" : name_of(result.verdict));
    if (result.message.empty()) return fmt::format("{}  {}\n", verdict, figures);
    return headline(verdict + "  ", result, style) +
           (result.evidence ? render_explanation(*result.evidence, style) : "") + render_row("used", {figures}, style);
}

}  // namespace judge
