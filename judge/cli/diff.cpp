#include <string>

#include <fmt/ranges.h>

#include "base/escape.h"
#include "base/paths.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "cli/report_files.h"
#include "report/failure.h"
#include "report/terminal.h"
#include "verify/contrast.h"
#include "verify/revision.h"

namespace judge {
namespace {

/// OLD is a path, or else REVISION:PATH, or else a revision of NEW.
fs::path old_solution(const std::string& given, const fs::path& current, const fs::path& spare) {
    if (fs::exists(given)) return resolved(given);
    const std::size_t colon = given.find(':');
    if (colon != std::string::npos)
        return solution_at_revision(given.substr(0, colon), resolved(given.substr(colon + 1)), spare);
    if (fs::path(given).extension() == current.extension() && current.has_extension())
        return existing_program(given, "solution");
    return solution_at_revision(given, current, spare);
}

std::string render_changes(const Contrast& runs, const Style& style) {
    constexpr std::size_t kMostListed = 12;
    std::string text;
    std::size_t changed = 0;
    const CaseResult* first_new_failure = nullptr;
    for (std::size_t i = 0; i < runs.after.cases.size(); ++i) {
        const CaseResult& now = runs.after.cases[i];
        const Verdict was = runs.before.compile_error ? Verdict::CE : runs.before.cases[i].verdict;
        if (first_new_failure == nullptr && runs.is_new_failure(i)) first_new_failure = &now;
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

int run_diff(const Options& options) {
    check_report_files(options.reports);
    const fs::path current = existing_program(options.solution, "solution");
    const TemporaryFolder spare;
    const fs::path old = old_solution(options.old_solution, current, spare.path());
    CommandContext bench(options);
    const Docket docket = prepare_docket(bench.context(), options, current);
    const Contrast runs =
        contrast(bench.context(), docket.problem, docket.jury, old, current, from_seconds(options.seconds.value_or(3)));
    const Report report{.runs = {runs.before, runs.after}};
    write_report_files(options.reports, report);

    Console& console = bench.console();
    const Style& style = console.style();
    for (const RunResult& run : report.runs) {
        const std::string tally = run.compile_error ? style.bad("does not compile") : render_tally(run, style);
        console.print(
            fmt::format("{}  {}   {}\n", &run == report.runs.data() ? "old" : "new", printable(run.solution), tally));
    }
    console.print('\n' +
                  (runs.after.compile_error ? render_compile_error(runs.after, style) : render_changes(runs, style)) +
                  '\n');
    if (runs.timing) console.print(render_timing(*runs.timing) + '\n');
    for (const RunResult& run : report.runs) {
        if (run.verdict() == Verdict::JE)
            throw Error("on {}, {}", run.deciding_case()->name, run.deciding_case()->message);
    }
    std::size_t failures = 0;
    for (std::size_t i = 0; i < runs.after.cases.size(); ++i) failures += runs.is_new_failure(i) ? 1U : 0U;
    Words regressions;
    if (runs.after.compile_error) regressions.emplace_back("it does not compile");
    if (failures > 0) regressions.push_back(counted(failures, "new failure"));
    if (runs.timing && runs.timing->is_clearly_slower()) regressions.emplace_back("clearly slower");
    console.print(regressions.empty() ? style.good("no regression") + '\n'
                                      : fmt::format("{} {}\n", style.bad("regression:"), fmt::join(regressions, ", ")));
    return regressions.empty() ? 0 : 1;
}

}  // namespace judge
