#include <algorithm>
#include <cstring>

#include "base/installation.h"
#include "evaluate/jury/testing_tool.h"
#include "evaluate/tasks/task.h"
#include "sandbox/launcher/meter.h"
#include "sandbox/process/ending.h"
#include "sandbox/process/readable.h"

namespace judge {
namespace {

/// The tool and the solution share one sandbox, and this is the tool's part of its memory.
constexpr Bytes kMemoryOfTool = mebibytes(256);

void lay_out_meter(const CaseRun& run, const fs::path& scratch) {
    const Command& command = run.command;
    const launcher::Order order{.argument_count = static_cast<std::uint32_t>(command.arguments.size()),
                                .cpu = run.stop_limits.cpu};
    std::string bytes(reinterpret_cast<const char*>(&order), sizeof order);
    for (const std::string& word : command.arguments + command.environment + Strings{"TMPDIR=" + scratch.native()})
        bytes.append(word).push_back('\0');
    write_file(scratch / launcher::kMeterOrder, bytes);
    for (const char* name : {launcher::kMeterReports, launcher::kMeterErrors}) write_file(scratch / name, "");
    fs::remove_all(scratch / launcher::kMeterLink);
    fs::create_symlink(installation().launcher, scratch / launcher::kMeterLink);
}

Command command_of_tool(const CaseRun& run, const JuryProgram& tool, const Limits& limits, const fs::path& input) {
    if (tool.tool_input().way == ToolInput::unknown) {
        run.observer.note("tool's input", fmt::format("{} shows no way of taking an input, so it gets each case on its "
                                                      "stdin, and may well play a game of its own",
                                                      tool.program().source));
    }
    Command command = tool.program().confined_command(limits, {run.prepared.problem->origin.folder});
    command.arguments = Strings{installation().launcher, launcher::kTool} + command.arguments +
                        tool.tool_input().arguments_for(input) + Strings{fmt::format("./{}", launcher::kMeterLink)};
    command.environment.emplace_back("PYTHONUNBUFFERED=1");  // So that its two streams stay in order.
    command.readable = command.readable + run.command.readable + readable_paths({installation().launcher, input}, {});
    command.provided = run.command.provided;
    command.runtime = run.command.runtime;
    command.servable = {};
    command.joins_streams = true;
    command.longest_stall = run.stop_limits.wall();
    return command;
}

/// What the meter has noted of all starts of the solution.
struct Starts {
    std::size_t begun = 0;
    std::size_t ended = 0;
    Outcome worst;  ///< The ending of the first that failed, and the highest figures of any.
};

Starts read_starts(const CaseRun& run, const fs::path& scratch) {
    Starts starts;
    Outcome& worst = starts.worst;
    worst.ending = Ending::exited;
    const std::string reports = read_file(scratch / launcher::kMeterReports);
    for (std::size_t at = 0; at + sizeof(launcher::Report) <= reports.size(); at += sizeof(launcher::Report)) {
        launcher::Report report;
        std::memcpy(&report, &reports[at], sizeof report);
        ++(report.ending == Ending::none ? starts.begun : starts.ended);
        worst.cpu = std::max(worst.cpu, report.cpu);
        worst.memory = std::max(worst.memory, report.memory);
        if (report.ending == Ending::none || !worst.succeeded()) continue;
        worst.ending = report.ending;
        worst.code = report.code;
        worst.outlived_reader = report.outlived_reader;
    }
    read_in_pieces(scratch / launcher::kMeterErrors, [&](std::string_view bytes) {
        constexpr std::size_t kErrorsKept = 1 << 19;
        if (run.command.copied.errors) run.command.copied.errors(bytes);
        if (worst.error_output.append(bytes).size() > 2 * kErrorsKept) worst.error_output.erase(0, kErrorsKept);
    });
    return starts;
}

/// Looks for a text in a stream of any length.
class TextFinder {
public:
    explicit TextFinder(std::string sought) : sought_(std::move(sought)) {}

    void add(std::string_view bytes) {
        if (has_found()) return;
        tail_.erase(0, tail_.size() - std::min(tail_.size(), sought_.size()));
        tail_ += bytes;
    }
    bool has_found() const { return contains(tail_, sought_); }

private:
    std::string sought_;
    std::string tail_;
};

Ruling rule_on_both(const CaseRun& run, const JuryReply& tool, const Starts& starts, std::optional<bool> has_accepted) {
    const Outcome& whole = tool.outcome;
    if (starts.begun == 0) {
        return {Verdict::JE,
                fmt::format("{} never started the solution: it {}", tool.name, describe_failure(whole, tool.limits)),
                "the case must be an input for that tool; the top of its source usually tells what it takes"};
    }
    const std::optional<Ruling> of_solution = run.rule_on_solution(starts.worst);
    if (of_solution && of_solution->verdict != Verdict::RTE) return *of_solution;
    if (whole.ending == Ending::memory_limit)
        return {Verdict::MLE, "went past the memory limit of " + describe(run.limits.memory)};
    if (whole.ending == Ending::wall_limit && starts.ended < starts.begun) {
        // After a rejection, many a tool waits for a solution that in turn waits for a reply.
        const std::string last = last_words_of(whole);
        return {Verdict::TLE,
                "idle: it and the testing tool were waiting for each other, or it slept" +
                    (last.empty() ? "" : "; the tool says: " + last),
                rule_on_deadlock().hint};
    }
    if (whole.ending == Ending::cpu_limit || whole.ending == Ending::output_limit) {
        return {Verdict::TLE, "was still talking to the testing tool after " + describe(whole.wall),
                "look for questions without end"};
    }
    if (whole.ending == Ending::scratch_limit || whole.ending == Ending::task_limit)
        return rule_on_run(whole, tool.limits, false).value();
    Ruling of_tool = rule_on_testing_tool(tool, has_accepted);
    // A solution may well crash once the tool has rejected it and hung up.
    if (!of_solution || (of_tool.verdict == Verdict::WA && starts.worst.outlived_reader)) return of_tool;
    // Which of the two came first is not known, so both are told.
    return {Verdict::RTE,
            of_solution->message + (of_tool.verdict == Verdict::AC ? "" : "; from the tool: " + of_tool.message),
            of_solution->hint};
}

}  // namespace

TaskResult run_under_testing_tool(const CaseRun& run) {
    const JuryProgram& tool = run.prepared.jury.interactor.value();
    ProgramRunner& runner = run.worker.runner();
    const bool is_filled = run.command.provided > Bytes();
    const fs::path& scratch = is_filled ? runner.scratch(Role::solution) : runner.fresh_scratch(Role::solution);
    lay_out_meter(run, scratch);
    // The tool may start the solution several times.
    const Limits limits{tool.limits().cpu + 3 * run.stop_limits.cpu, {run.limits.memory.count + kMemoryOfTool.count}};

    // The solution may read whatever the tool may, so the tool gets a copy under a path that is not known beforehand.
    const fs::path input = run.worker.private_folder() / ("tool-" + fs::path(run.test.input).filename().native());
    copy_files(run.input.path, input);

    const std::optional<std::string>& accepting = run.prepared.problem->programs.tool_accepts;
    TextFinder finder(accepting.value_or(""));
    Transcript transcript;
    const Outcome whole = runner.run(Role::solution, command_of_tool(run, tool, limits, input), limits,
                                     open_to_read(input).get(), [&](std::string_view bytes) {
                                         transcript.add(false, bytes);
                                         finder.add(bytes);
                                         if (run.dialogue) run.dialogue(bytes);
                                     });
    fs::remove(input);
    Starts starts = read_starts(run, scratch);
    starts.worst.wall = whole.wall;
    const Ruling ruling = rule_on_both(run, {tool.name(), tool.convention(), whole, limits}, starts,
                                       accepting ? std::optional(finder.has_found()) : std::nullopt);
    return {ruling, starts.worst, {.dialogue = transcript.finish()}};
}

}  // namespace judge
