#include <algorithm>

#include "base/escape.h"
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
    return render_row("shrunk", {text}, style);
}

std::string render_margins(const LargeInputFigures& large, const Style& style) {
    if (large.is_debug_build) return render_row("untimed", {"a debug build's time and memory say nothing"}, style);
    const Limits& limits = large.limits;
    const double share = 100 * to_seconds(large.slowest) / to_seconds(limits.cpu);
    const Strings slowest{
        fmt::format("{} of {}, {:.0f}% of the limit", describe(large.slowest), describe(limits.cpu), share),
        "on " + printable(large.origin_of_slowest)};
    return render_row("slowest", slowest, style) +
           render_row("memory", {fmt::format("{} of {} at most", describe(large.peak_memory), describe(limits.memory))},
                      style);
}

}  // namespace

std::string render_guessed_format(const GuessedFormat& format, const Style& style) {
    std::string text = fmt::format("There is no generator{}, so this format is inferred from {}{}:\n\n",
                                   format.has_other_generators ? " that is known to take a seed" : "",
                                   counted(format.sample_count, "sample"),
                                   format.follows_reference ? " and from how the reference reads" : "");
    const std::string lines = printable_lines(format.text);
    for (const std::string_view line : split(lines, '\n')) {
        const std::size_t remark = std::min(line.rfind(input::kGuessMark), line.size());
        text += fmt::format("    {}{}\n", line.substr(0, remark), style.faint(line.substr(remark)));
    }
    if (!format.traits.empty()) text += fmt::format("\nAs in every sample, {}.", joined(format.traits, ", and "));
    if (!format.is_understood)
        text += "\nNot all of the layout was recognised, so the inputs are samples with a few values changed.";
    return text + fmt::format("\nTo correct it, {}.\nOr give a --generator of your own.\n\n", format.how_to_save);
}

std::string render_search(const Search& search) {
    std::string text = describe(search) + '\n';
    for (const auto& [reason, count] : search.passed_over)
        text += fmt::format("{} passed over: {}\n", counted(count, "round"), reason);
    return text;
}

std::string render_counterexample(const KeptCounterexample& kept, const std::string& command, const Style& style) {
    const Strings original = kept.original.empty() ? Strings() : Strings{printable(shown(kept.original))};
    return render_failure(kept.result, style) + render_warnings(kept.warnings, style) + render_size(kept, style) +
           render_row("original", original, style) + render_row("unchecked", kept.unchecked, style) +
           render_row("doubtful", kept.doubts, style) + render_row("again", {command}, style);
}

std::string render_no_failure(const StressResult& result, const Style& style) {
    return style.good("no failure found") + (result.has_guessed_bounds ? " within the guessed bounds" : "") +
           (result.checked_outputs ? "\n" : "; outputs were not checked\n") +
           (result.large ? render_margins(*result.large, style) : "");
}

}  // namespace judge
