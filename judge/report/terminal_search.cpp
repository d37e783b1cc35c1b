#include <algorithm>

#include "base/escape.h"
#include "evaluate/jury/check_function.h"
#include "input/draft.h"
#include "package/counterexamples.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

std::string render_size(const KeptCounterexample& kept, const Style& style) {
    using Shrinking = KeptCounterexample::Shrinking;
    if (kept.shrinking == Shrinking::skipped) return render_row("size", {describe(kept.size)}, style);
    std::string text = kept.size < kept.first_size
                           ? fmt::format("from {} to {}", describe(kept.first_size), describe(kept.size))
                           : "no further than " + describe(kept.first_size);
    if (kept.shrinking == Shrinking::out_of_time) text += ", the smallest when time ran out";
    if (kept.shrinking == Shrinking::out_of_memory) text += ", the smallest when memory ran out";
    if (kept.shrinking == Shrinking::interrupted) text += ", the smallest when it was interrupted";
    return render_prose_row("shrunk", {text}, style);
}

std::string render_margins(const LargeInputFigures& large, const Style& style) {
    if (large.is_debug_build) return render_row("untimed", {"a debug build's time and memory say nothing"}, style);
    const Limits& limits = large.limits;
    const double share = 100 * to_seconds(large.slowest) / to_seconds(limits.cpu);
    const Strings slowest{
        fmt::format("{} of {}, {:.0f}% of the limit", describe(large.slowest), describe(limits.cpu), share),
        "on " + printable(large.origin_of_slowest)};
    return render_prose_row("slowest", slowest, style) +
           render_row("memory", {fmt::format("{} of {} at most", describe(large.peak_memory), describe(limits.memory))},
                      style);
}

}  // namespace

std::string render_guessed_format(const GuessedFormat& format, const Style& style) {
    const std::string samples = counted(format.sample_count, "sample");
    const std::string origin = format.statement.empty()
                                   ? "inferred from " + samples
                                   : fmt::format("read from {} and {}", printable(format.statement), samples);
    if (!format.is_new)
        return style.prose(fmt::format("The format is {}, as before; `{}` shows it.\n", origin, format.how_to_show));
    std::string text = format.takes_turns
                           ? "This format is " + origin + ":\n\n"
                           : fmt::format("There is no generator{}, so this format is {}:\n\n",
                                         format.has_other_generators ? " that is known to take a seed" : "", origin);
    const std::string lines = printable_lines(format.text);
    for (const std::string_view line : split(lines, '\n')) {
        const std::size_t remark = std::min({line.rfind(input::kGuessMark), line.rfind(input::kReadMark), line.size()});
        text += fmt::format("    {}{}\n", line.substr(0, remark), style.faint(line.substr(remark)));
    }
    for (const std::string& sentence : format.unread)
        text += fmt::format("    {} {}\n", input::kUnreadMark, printable(sentence));
    if (!format.is_understood)
        text += "\nNot all of the layout was recognised, so the inputs are samples with a few values changed.";
    text += fmt::format("\nTo correct it, {}.\n", format.how_to_save);
    if (!format.takes_turns)
        text += fmt::format("Or give {}a --generator of your own.\n",
                            format.statement.empty() ? "the --statement, or " : "");
    return style.prose(text + '\n');
}

std::string render_search(const Search& search) {
    std::string text = describe(search) + '\n';
    if (search.unanswered > 0)
        text += fmt::format("{} at the bounds with no output to compare: the reference could not follow\n",
                            counted(search.unanswered, "round"));
    for (const auto& [reason, count] : search.passed_over)
        text += fmt::format("{} passed over: {}\n", counted(count, "round"), reason);
    return text;
}

std::string render_counterexample(const KeptCounterexample& kept, const std::string& command, const Style& style) {
    const Strings original = kept.original.empty() ? Strings() : Strings{printable(shown(kept.original))};
    Strings stays;
    if (kept.stays_a_case) stays = {"test and submit run it from now on", how_to_drop(kept.case_to_repeat)};
    Strings unread;
    for (const std::string& sentence : kept.unread) unread.push_back(printable(sentence));
    return render_failure(kept.result, style, true) + render_warnings(kept.warnings, style) + render_size(kept, style) +
           render_row("original", original, style) + render_prose_row("unchecked", kept.unchecked, style) +
           render_row("not read", unread, style) + render_prose_row("doubtful", kept.doubts, style) +
           render_prose_row("kept", stays, style) + render_row("again", {command}, style);
}

std::string render_no_failure(const StressResult& result, const Style& style) {
    if (!result.several_answers.empty()) {
        return fmt::format("{}  outputs differ, but the statement allows several answers\n",
                           style.as(Verdict::UNCHECKED, "UNCHECKED")) +
               render_row("it says", {printable(result.several_answers)}, style) +
               render_prose_row(
                   "hint",
                   {fmt::format("give --checker to judge them, or --compare tokens if only one is right; {}",
                                kAdviceOnCheckFunction)},
                   style);
    }
    return style.good("no failure found") + (result.has_guessed_bounds ? " within the guessed bounds" : "") +
           (result.checked_outputs ? "\n" : "; outputs were not checked\n") +
           (result.large ? render_margins(*result.large, style) : "") +
           (result.has_guessed_bounds
                ? render_prose_row("hint", {"`judge stress --large --statement -` tries the true bounds"}, style)
                : "");
}

}  // namespace judge
