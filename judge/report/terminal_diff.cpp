
#include "base/escape.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

std::string render_changes(const DiffResult& diff, const Style& style) {
    constexpr std::size_t kMostListed = 12;
    std::string text;
    std::size_t changed = 0;
    const CaseResult* first_new_failure = nullptr;
    for (std::size_t i = 0; i < diff.after.cases.size(); ++i) {
        const CaseResult& now = diff.after.cases[i];
        const Verdict was = diff.before.compile_error ? Verdict::CE : diff.before.cases[i].verdict;
        if (first_new_failure == nullptr && diff.is_new_failure(i)) first_new_failure = &now;
        if (was == now.verdict || ++changed > kMostListed) continue;
        text += fmt::format("  {} -> {}  {}\n", style.as(was, padded(name_of(was), 3)),
                            style.as(now.verdict, padded(name_of(now.verdict), 3)), printable(now.name));
    }
    if (changed > kMostListed) text += fmt::format("  ... and {} more\n", changed - kMostListed);
    text.insert(0, changed == 0 ? "no verdict changed\n" : counted(changed, "verdict") + " changed\n");
    return first_new_failure == nullptr ? text : text + '\n' + render_failure(*first_new_failure, style);
}

std::string render_timing(const Timing& timing) {
    const auto ratio = [](const Ratio& of) {
        return fmt::format("{:.2f}x ({:.2f} to {:.2f})", of.median, of.low, of.high);
    };
    return fmt::format(
        "time    {}   {} -> {}\nmemory  {}   {} -> {}\n        new over old, with 99% intervals, from {} pairs of runs "
        "on the slowest {}\n",
        ratio(timing.time), describe(timing.old_time), describe(timing.new_time), ratio(timing.memory),
        describe(timing.old_memory), describe(timing.new_memory), timing.pairs, counted(timing.cases, "case"));
}

}  // namespace

std::string render_diff(const DiffResult& diff, const Style& style) {
    const auto tally = [&](const RunResult& run) {
        return printable(run.solution) + "   " +
               (run.compile_error ? style.bad("does not compile") : render_tally(run, style));
    };
    return fmt::format("old  {}\nnew  {}\n\n{}\n{}", tally(diff.before), tally(diff.after),
                       diff.after.compile_error ? render_compile_error(diff.after, style) : render_changes(diff, style),
                       diff.timing ? render_timing(*diff.timing) + '\n' : "");
}

std::string render_regressions(const DiffResult& diff, const Style& style) {
    const Strings regressions = diff.regressions();
    return (regressions.empty() ? style.good("no regression")
                                : style.bad("regression:") + ' ' + joined(regressions, ", ")) +
           '\n';
}

}  // namespace judge
