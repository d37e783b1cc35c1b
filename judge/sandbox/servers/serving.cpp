#include "sandbox/servers/serving.h"

#include <algorithm>

#include "base/installation.h"
#include "sandbox/servers/fork_server_text.h"

namespace judge {
namespace {

/// A program is served for at least so many runs before it is known not to gain by that.
constexpr std::size_t kTrialRuns = 8;

/// `start` is the program's command up to its name, which is a class after -cp PATH or an archive after -jar.
Strings jvm_server(Strings start, const fs::path& classes) {
    const auto program = start.end() - (start[start.size() - 2] == "-jar" ? 2 : 3);
    // Java 8 has no modules to open.
    start.insert(program, {"-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED", "-cp",
                           classes, "judge.server.Server", installation().jvm_channel});
    return start;
}

bool is_near_limit(const launcher::Order& order, const launcher::Report& report) {
    using std::chrono::milliseconds;
    // An ordinary run has to start its runtime, for about as long as PyPy takes. A JVM then also compiles its library.
    const Duration cpu = order.server_forks ? report.cpu + milliseconds(50) : 2 * report.cpu + milliseconds(50);
    const Bytes memory{report.memory.count + mebibytes(24).count};
    // The order's time is up to half as much again as the limit.
    return cpu * 3 / 2 > order.cpu || memory > order.memory;
}

}  // namespace

std::optional<ServedRun> Serving::plan(const Command& command, const launcher::Order& order, bool is_watched) {
    const Servable& servable = command.servable;
    const auto program = std::ranges::find(command.arguments, servable.argument);
    if (servable.argument.empty() || program == command.arguments.end()) return std::nullopt;
    // A JVM reads its files only once, and the hash codes of objects differ from those of an ordinary run.
    if (is_watched && !servable.is_python()) return std::nullopt;

    Strings start(command.arguments.begin(), program + 1);
    ServedRun run{.program = *(program - 1) + ' ' + *program, .name = servable.name, .order = order};
    // Each program first has an ordinary run, so that one that works only when it is served is noticed.
    const auto [record, is_first] = programs_.try_emplace(run.program);
    const auto& [runs, wasted, is_refused] = record->second;
    if (is_first || !is_on || is_refused || (runs >= kTrialRuns && 2 * wasted > runs)) return std::nullopt;

    run.order.program_argument = static_cast<std::uint32_t>(start.size() - 1);
    run.order.server_forks = servable.is_python();
    if (servable.is_python()) {
        start.insert(start.end() - 1, {"-c", kForkServerText});
        run.server = std::move(start);
    } else if (const std::optional<fs::path> classes = servable.jvm_server()) {
        run.server = jvm_server(std::move(start), *classes);
        run.readable = {*classes, installation().jvm_channel};
    } else {
        return std::nullopt;
    }
    events.has_served = true;
    return run;
}

void Serving::take_report(const ServedRun& run, const launcher::Report& report) {
    const bool is_near = is_near_limit(run.order, report);
    events.was_near_limit = events.was_near_limit || is_near;
    if (report.ending == Ending::none) return;
    Record& record = programs_.at(run.program);
    ++record.runs;
    if (is_near || report.ended_server) ++record.wasted;
    if (report.ending != Ending::not_started) return;
    record.is_refused = true;
    events.refused = run.name;
}

}  // namespace judge
