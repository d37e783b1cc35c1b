// Nothing that is said passes through the harness. A program may write only in its own scratch folder, so each FIFO has
// a name in the manager's and another in its copy's. No copy can reach the FIFOs of another.
#include "sandbox/process/communication.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <deque>

#include "base/installation.h"
#include "sandbox/launcher/on_fifos.h"
#include "sandbox/process/ending.h"
#include "sandbox/process/readable.h"
#include "sandbox/process/run.h"
#include "sandbox/process/shared_core.h"

namespace judge {
namespace {

constexpr const char* kFromManager = "from-manager";

/// Returns the manager's name for it.
std::string make_fifo(const fs::path& of_copy, const fs::path& of_manager) {
    if (mkfifo(of_copy.c_str(), 0600) != 0 || link(of_copy.c_str(), of_manager.c_str()) != 0)
        throw_errno("cannot make the FIFO {} (set TMPDIR to another file system)", of_copy);
    return of_manager;
}

Command command_of_copy(const CommunicationRequest& request, const Strings& fifos, std::size_t index) {
    Command command = request.solution.command;
    command.servable = {};
    if (request.names_fifos) {
        command.arguments = std::move(command.arguments) + fifos;
    } else {
        command.arguments = Strings{installation().launcher, launcher::kOnFifos} + fifos + command.arguments;
        command.readable = std::move(command.readable) + readable_paths({installation().launcher}, {});
    }
    if (request.copies > 1) command.arguments.push_back(std::to_string(index));
    return command;
}

/// Whoever waits in open() for a program that has ended would wait for ever. This lets it go on and find nobody there.
void release_waiting(const std::string& fifo) {
    const Descriptor both_ends(open(fifo.c_str(), O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
}

/// Waits for the runs, the first of which is the manager's, and takes what they have printed.
void attend_all(std::deque<Run>& runs, const Sink& of_manager) {
    const bool has_any_ended = std::ranges::any_of(runs, &Run::ended);
    std::vector<pollfd> events(runs.size() * Run::kEvents + 1);
    const auto events_of = [&](std::size_t run) {
        return std::span(events).subspan(run * Run::kEvents).first<Run::kEvents>();
    };
    for (std::size_t run = 0; run < runs.size(); ++run) runs[run].fill_events(events_of(run));
    wait_for_events(events, has_any_ended ? 10 : -1);
    std::array<char, 1 << 16> buffer;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        runs[run].attend(events_of(run));
        const std::size_t count = events_of(run)[0].revents != 0 ? runs[run].read_available(buffer) : 0;
        if (run == 0) of_manager({buffer.data(), count});
    }
}

}  // namespace

CommunicationOutcome run_communication(const std::vector<Sandbox*>& for_copies, Sandbox& for_manager,
                                       const CommunicationRequest& request) {
    Strings fifos;
    std::vector<Command> copies;
    for (std::size_t index = 0; index < for_copies.size(); ++index) {
        const fs::path& scratch = for_copies[index]->fresh_scratch();
        const Strings own{scratch / kFromManager, scratch / "to-manager"};
        fifos.push_back(make_fifo(own[1], for_manager.scratch() / fmt::format("from-{}", index)));
        fifos.push_back(make_fifo(own[0], for_manager.scratch() / fmt::format("to-{}", index)));
        copies.push_back(command_of_copy(request, own, index));
    }
    Command command = request.manager.command;
    command.arguments = std::move(command.arguments) + fifos;
    command.servable = {};

    // The manager must outlast a copy that keeps it waiting.
    const Limits& limits = request.manager.limits;
    std::deque<Run> runs;
    Run& manager =
        runs.emplace_back(for_manager, command, limits, request.input, limits.wall() + request.solution.limits.wall());
    for (std::size_t index = 0; index < copies.size(); ++index)
        runs.emplace_back(*for_copies[index], copies[index], request.solution.limits, -1);
    const ReservedCore core;
    for (Run& run : runs) run.keep_on_core(core.number());
    while (!std::ranges::all_of(runs, &Run::ended)) {
        attend_all(runs, request.printed);
        for (std::size_t fifo = 0; fifo < fifos.size(); ++fifo) {
            Run& copy = runs[1 + fifo / 2];
            if (manager.ended() && !manager.outcome().succeeded() && !was_cut_off(manager.outcome())) copy.stop();
            if (manager.ended() != copy.ended()) release_waiting(fifos[fifo]);
        }
    }
    drain(manager, request.printed);
    CommunicationOutcome outcome{{}, manager.outcome()};
    for (std::size_t run = 1; run < runs.size(); ++run) outcome.copies.push_back(runs[run].finish());
    outcome.has_started_any = request.names_fifos || std::ranges::any_of(for_copies, [](const Sandbox* sandbox) {
                                  return !fs::exists(sandbox->scratch() / kFromManager);
                              });
    return outcome;
}

}  // namespace judge
