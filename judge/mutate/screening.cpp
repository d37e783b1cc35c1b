#include "mutate/screening.h"

#include <array>
#include <bit>

#include "mutate/instrumenting.h"

namespace judge {
namespace {

/// For all its inputs together, so that a mutant that hangs does not take its whole time limit twice.
constexpr Duration kLongestScreening = std::chrono::milliseconds(300);
constexpr Bytes kLargestScreening = mebibytes(1);

}  // namespace

bool can_be_screened(const PreparedProblem& prepared, const Evaluator& solution, const CaseSettings& settings) {
    return prepared.problem->task.has_answers() && solution.named_files().empty() &&
           solution.reopened_streams().empty() && solution.solution().working_files.folder.empty() &&
           settings.solution_arguments.empty() && settings.files.empty() && !settings.time_limit &&
           !settings.memory_limit;
}

std::string screening_record(std::string_view input, std::string_view output) {
    if (std::max(input.size(), output.size()) > kLargestScreened.count) return {};
    const std::array sizes{static_cast<unsigned>(input.size()), static_cast<unsigned>(output.size())};
    const auto bytes = std::bit_cast<std::array<char, sizeof sizes>>(sizes);
    return std::string(bytes.begin(), bytes.end()).append(input).append(output);
}

std::size_t count_passed(Worker& worker, const PreparedProblem& prepared, const Program& program,
                         std::span<const Trial* const> trials) {
    std::string records;
    for (const Trial* trial : trials) {
        if (trial->record.empty() || records.size() > kLargestScreening.count) break;
        records += trial->record;
    }
    const fs::path path = worker.private_folder() / "screened";
    write_file(path, records);
    Limits limits = prepared.limits;
    limits.cpu = std::min(limits.cpu, kLongestScreening);
    Command command = program.confined_command(limits, {prepared.problem->origin.folder});
    command.environment.emplace_back("JUDGE_SCREEN=1");
    std::string printed;
    const Outcome outcome = worker.runner().run(Role::solution, command, limits, open_to_read(path).get(),
                                                [&](std::string_view bytes) { printed += bytes; });
    const bool is_sound = (outcome.succeeded() || outcome.ending == Ending::cpu_limit) &&
                          outcome.memory <= limits.memory && printed == std::string(printed.size(), '+');
    return is_sound ? std::min(printed.size(), trials.size()) : 0;
}

}  // namespace judge
