#include "sandbox/servers/serving.h"

#include <sys/stat.h>

#include <algorithm>

#include "base/installation.h"
#include "sandbox/servers/fork_server_text.h"

namespace judge {
namespace {

/// A program is served for at least this many runs before it is judged not to gain by that.
constexpr std::size_t kTrialRuns = 8;
constexpr Bytes kLeastGrowth{100};

/// `start` is the program's command up to its name, which is a class after -cp PATH or an archive after -jar.
Strings jvm_server(Strings start, const fs::path& classes) {
    const auto program = start.end() - (start[start.size() - 2] == "-jar" ? 2 : 3);
    // Java 8 has no modules to open.
    start.insert(program, {"-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.io=ALL-UNNAMED", "-cp",
                           classes, "judge.server.Server", installation().jvm_channel});
    return start;
}

bool is_near_limit(const launcher::Order& order, const launcher::Report& report, bool was_warm) {
    // Starting a runtime takes about 50 ms. A new JVM also runs its library, as in Scanner, several times as slowly.
    const Duration cpu = (was_warm && !order.server_forks ? 8 : 1) * report.cpu + std::chrono::milliseconds(50);
    const Bytes memory{report.memory.count + mebibytes(24).count};
    // The order's time is up to half as much again as the limit.
    return cpu * 3 / 2 > order.cpu || memory > order.memory;
}

Bytes size_of(int input) {
    struct stat status{};
    return {fstat(input, &status) == 0 ? static_cast<std::uint64_t>(status.st_size) : 0};
}

}  // namespace

std::optional<ServedRun> Serving::plan(const Command& command, const launcher::Order& order, int input,
                                       bool is_watched) {
    const Servable& servable = command.servable;
    const auto program = std::ranges::find(command.arguments, servable.argument);
    if (servable.argument.empty() || program == command.arguments.end()) return std::nullopt;
    // A JVM reads its files only once, and the hash codes of objects differ from those of an ordinary run.
    if (is_watched && !servable.is_python()) return std::nullopt;

    Strings start(command.arguments.begin(), program + 1);
    ServedRun run{.program = *(program - 1) + ' ' + *program, .name = servable.name, .order = order};
    // Each program first has an ordinary run, so that one that works only when it is served is noticed.
    const auto [record, is_first] = programs_.try_emplace(run.program);
    auto& [runs, wasted, is_refused, is_warm, largest_input] = record->second;
    // Compiled code needs less stack than an ordinary JVM's, so each input of a new size has an ordinary run too.
    const Bytes size = servable.is_python() ? Bytes() : size_of(input);
    const bool has_new_size = size.count > largest_input.count * 5 / 4 + kLeastGrowth.count;
    if (has_new_size) largest_input = size;
    const bool gains_nothing = runs >= kTrialRuns && 2 * wasted > runs;
    if (is_first || !is_on || is_refused || has_new_size || gains_nothing) return std::nullopt;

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
    Record& record = programs_.at(run.program);
    const bool is_near = is_near_limit(run.order, report, record.is_warm);
    events.was_near_limit = events.was_near_limit || is_near;
    if (report.ending == Ending::none) return;
    record.is_warm = !report.ended_server;
    ++record.runs;
    if (is_near || report.ended_server) ++record.wasted;
    if (report.ending != Ending::not_started) return;
    record.is_refused = true;
    events.refused = run.name;
}

}  // namespace judge
