#include <algorithm>

#include "base/escape.h"
#include "model/case_score.h"
#include "report/failure.h"
#include "report/scores.h"
#include "report/terminal.h"

namespace judge {
namespace {

constexpr std::size_t kMostChangesListed = 12;

std::string render_changes(const DiffResult& diff, const Style& style) {
    std::string text;
    std::size_t changed = 0;
    const CaseResult* first_new_failure = nullptr;
    for (std::size_t i = 0; i < diff.after.cases.size(); ++i) {
        const CaseResult& now = diff.after.cases[i];
        const Verdict was = diff.before.compile_error ? Verdict::CE : diff.before.cases[i].verdict;
        if (first_new_failure == nullptr && diff.is_new_failure(i)) first_new_failure = &now;
        if (was == now.verdict || ++changed > kMostChangesListed) continue;
        text += fmt::format("  {} -> {}  {}\n", style.as(was, padded(name_of(was), 3)),
                            style.as(now.verdict, padded(name_of(now.verdict), 3)), printable(now.name));
    }
    if (changed > kMostChangesListed) text += fmt::format("  ... and {} more\n", changed - kMostChangesListed);
    text.insert(0, changed == 0 ? "no verdict changed\n" : counted(changed, "verdict") + " changed\n");
    return first_new_failure == nullptr ? text : text + '\n' + render_failure(*first_new_failure, style);
}

std::string render_changed_groups(const DiffResult& diff) {
    if (!diff.before.score || !diff.after.score) return {};
    std::string text;
    for (std::size_t i = 0; i < diff.after.score->groups.size(); ++i) {
        const GroupResult& was = diff.before.score->groups[i];
        const GroupResult& now = diff.after.score->groups[i];
        if (was.score != now.score)
            text += fmt::format("  {} -> {}  {}\n", describe_score(was.score), describe(now), printable(now.name));
    }
    return text.empty() ? text : "scores changed\n" + text + '\n';
}

/// Compares the outputs on the cases that have no answer.
std::string render_outputs(const DiffResult& diff, const Style& style) {
    const std::vector<CaseResult>& cases = diff.after.cases;
    const auto unchecked =
        static_cast<std::size_t>(std::ranges::count(cases, Verdict::UNCHECKED, &CaseResult::verdict));
    if (unchecked == 0) return {};
    const std::vector<std::size_t>& changed = diff.changed_outputs;
    const std::size_t not_compared = unchecked - changed.size() - diff.same_outputs;
    std::string text = fmt::format(
        "where there is no answer: {} changed, {} as before{}\n", counted(changed.size(), "output"), diff.same_outputs,
        not_compared > 0 ? fmt::format(", {} with no old output to compare with", not_compared) : "");
    for (std::size_t i = 0; i < std::min(changed.size(), kMostChangesListed); ++i)
        text += fmt::format("  {}\n", printable(cases[changed[i]].name));
    if (changed.size() > kMostChangesListed)
        text += fmt::format("  ... and {} more\n", changed.size() - kMostChangesListed);
    return style.prose(text, 2) + '\n' + (changed.empty() ? "" : render_failure(cases[changed.front()], style) + '\n');
}

/// `what` says what they were timed on.
std::string render_timing(const Timing& timing, const std::string& what, const Style& style) {
    const std::string method =
        fmt::format("        new over old, with 99% intervals, from {} pairs of runs on {}", timing.pairs, what);
    const auto ratio = [](const Ratio& of) {
        return fmt::format("{:.2f}x ({:.2f} to {:.2f})", of.median, of.low, of.high);
    };
    return fmt::format("time    {}   {} -> {}\nmemory  {}   {} -> {}\n{}\n\n", ratio(timing.time),
                       describe(timing.old_time), describe(timing.new_time), ratio(timing.memory),
                       describe(timing.old_memory), describe(timing.new_memory),
                       joined(broken_between_words(method, style.is_terminal ? style.width : -1UL, 8), "\n"));
}

std::string render_drawn(const DrawnComparison& drawn, const Style& style) {
    if (drawn.difference)
        return "they differ on a new input\n\n" + render_failure(*drawn.difference, style, true) + '\n';
    const std::string text = fmt::format("no difference on {}\n\n", counted(drawn.inputs, "new input"));
    if (drawn.timing) return text + render_timing(*drawn.timing, printable(drawn.large_input), style);
    return text + style.prose(fmt::format("the old one gets {} on {}\n\n", name_of(drawn.old_failure.value()),
                                          printable(drawn.large_input)),
                              2);
}

}  // namespace

std::string render_diff(const DiffResult& diff, const Style& style) {
    const auto tally = [&](const RunResult& run) {
        return printable(run.solution) + "   " +
               (run.compile_error ? style.bad("does not compile") : render_tally(run, style)) +
               (run.score ? "   score " + describe(*run.score) : "");
    };
    return fmt::format(
        "old  {}\nnew  {}\n\n{}\n{}{}{}", tally(diff.before), tally(diff.after),
        diff.after.compile_error ? render_compile_error(diff.after, style) : render_changes(diff, style),
        render_changed_groups(diff) + render_outputs(diff, style),
        diff.timing ? render_timing(*diff.timing, "the slowest " + counted(diff.timing->cases, "case"), style) : "",
        diff.drawn ? render_drawn(*diff.drawn, style) : "");
}

std::string render_regressions(const DiffResult& diff, const Style& style) {
    const Strings regressions = diff.regressions();
    return (regressions.empty() ? style.good("no regression")
                                : style.bad("regression:") + ' ' + joined(regressions, ", ")) +
           '\n';
}

}  // namespace judge
