#include "sandbox/process/run.h"

#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/escape.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

constexpr std::size_t kDefaultPipeSize = 1 << 16;
constexpr int kLargePipeSize = 1 << 20;

// A sanitizer's report of a stack overflow is hundreds of long lines, and its start is what matters.
constexpr std::size_t kErrorsKept = 1 << 14;
constexpr std::size_t kSanitizerErrorsKept = 1 << 19;

// Sanitizers map their shadow memory where a far larger stack would push the libraries.
constexpr Bytes kLargestSanitizedStack = mebibytes(2048);

bool found_disk_full(const Outcome& outcome, const std::string& scratch) {
    if (contains(outcome.error_output, "No space left on device") || contains(outcome.error_output, "Disk quota"))
        return true;
    // Most programs never check whether a write succeeded.
    struct statvfs disk{};
    return !outcome.left_no_files && statvfs(scratch.c_str(), &disk) == 0 && disk.f_blocks > 0 &&
           (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) == 0;
}

/// Works out Outcome::obstacle for a run that has ended.
std::string find_obstacle(const Outcome& outcome, const Limits& limits, const std::string& executable,
                          const std::string& scratch, Runtime runtime) {
    if (outcome.refused.front() != '\0') {
        return fmt::format(
            "it wanted {}, which basic containment cannot give; see `judge doctor`, or pass "
            "--containment off",
            printable(outcome.refused.data()));
    }
    if (outcome.ending == Ending::not_started && outcome.code == EACCES && is_mounted_noexec(executable))
        return fmt::format("{} is on a file system that is mounted noexec", fs::path(executable).parent_path());
    if (found_disk_full(outcome, scratch)) {
        return fmt::format("the disk that holds {} is full; free some space or set TMPDIR",
                           fs::path(scratch).parent_path());
    }
    return ulimit_in_the_way(outcome, limits, ulimits_in_force(), runtime);
}

}  // namespace

void wait_for_events(std::span<pollfd> events, int milliseconds) {
    events.back() = {interrupt_descriptor(), POLLIN, 0};
    if (poll(events.data(), events.size(), milliseconds) < 0 && errno != EINTR)
        throw_errno("cannot wait for a program");
    throw_if_interrupted();
}

Run::Run(Sandbox& sandbox, const Command& command, const Limits& limits, int input, std::optional<Duration> wall)
    : sandbox_(sandbox),
      executable_(command.arguments.front()),
      limits_(limits),
      runtime_(command.runtime),
      copied_(command.copied),
      joins_streams_(command.joins_streams) {
    throw_if_interrupted();
    if (std::optional<Pipe> terminal = command.has_terminal ? make_terminal() : std::nullopt)
        pipes_[0] = std::move(*terminal);
    const bool is_sanitized = runtime_ == Runtime::sanitized;
    sandbox_.start(command,
                   {.fixed_addresses = is_sanitized || command.fixed_addresses,
                    .has_terminal = command.has_terminal,
                    .may_write_files = command.may_write_files,
                    .cpu = limits.cpu,
                    .wall = wall.value_or(limits.wall()),
                    .stall = command.longest_stall,
                    .memory = limits.memory,
                    .stack = is_sanitized ? std::min(limits.memory, kLargestSanitizedStack) : limits.memory,
                    .scratch = {limits.output.count + command.provided.count}},
                   {input < 0 ? sandbox_.no_input_.get() : input, output_.write_end.get(),
                    (joins_streams_ ? output_ : errors_).write_end.get()});
    sandbox_.renew_pipes();
}

Run::~Run() {
    copied_ = {};  // A sink may throw, or be gone.
    try {
        stop();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the launcher is gone, and the program with it.
    }
    sandbox_.used_pipes_ = std::move(pipes_);
}

std::size_t Run::read(std::span<char> buffer) {
    if (std::exchange(just_started_, false) && !ended()) {
        // Most runs are over at once, and print just before that. So one wake-up can serve for output and report,
        // or, with a core to spare, the output can wake the harness in time for the report.
        const bool spins = sandbox_.purpose_ == Purpose::run_on_spare_core;
        std::array<pollfd, 3> events{
            {{sandbox_.socket_.get(), POLLIN, 0}, {spins ? output_.read_end.get() : -1, POLLIN, 0}}};
        wait_for_events(events, 2);
        if (events[0].revents == 0 && events[1].revents != 0) launcher::await_briefly(events[0]);
        if (events[0].revents != 0) take_report();
    }
    for (;;) {
        if (ended()) return read_available(buffer);
        std::array<pollfd, kEvents + 1> events{};
        const std::span<pollfd, kEvents> own = std::span(events).first<kEvents>();
        fill_events(own);
        wait_for_events(events, -1);
        attend(own);
        if (events[0].revents == 0) continue;
        if (const std::size_t count = read_available(buffer); count > 0) return count;
    }
}

Outcome Run::finish() {
    drain(*this, [](std::string_view) {});
    return outcome_;
}

void Run::fill_events(std::span<pollfd, kEvents> events) const {
    events[0] = {output_closed_ ? -1 : output_.read_end.get(), POLLIN, 0};
    events[1] = {errors_.read_end.get(), POLLIN, 0};
    events[2] = {ended() ? -1 : sandbox_.socket_.get(), POLLIN, 0};
}

void Run::attend(std::span<const pollfd, kEvents> events) {
    if (events[1].revents != 0) take_errors();
    if (events[2].revents != 0 && !ended()) take_report();
}

std::size_t Run::read_available(std::span<char> buffer) {
    const ssize_t result = ::read(output_.read_end.get(), buffer.data(), buffer.size());
    if (result == 0) output_closed_ = true;
    if (result <= 0) return 0;
    const auto count = static_cast<std::size_t>(result);
    printed_.count += count;
    outcome_.printed.count += count;
    if (copied_.output) copied_.output({buffer.data(), count});
    if (joins_streams_) keep_errors({buffer.data(), count});
    if (printed_.count >= kDefaultPipeSize && !std::exchange(pipe_grown_, true)) {
        fcntl(output_.read_end.get(), F_SETPIPE_SZ, kLargePipeSize);
    }
    if (printed_ > limits_.output) {
        stop();
        outcome_.ending = Ending::output_limit;  // This holds even if it ended before the harness had counted.
    }
    return count;
}

const Outcome& Run::probe() {
    if (!ended()) {
        sandbox_.send({launcher::Order::probe});
        take_report();
    }
    return outcome_;
}

void Run::start_lap(Duration cpu, Duration wall) {
    if (ended()) return;
    limits_.cpu = cpu;
    sandbox_.send({.kind = launcher::Order::lap, .cpu = cpu, .wall = wall});
    take_report();
    printed_ = {};
}

Outcome Run::end_lap(int status, Duration rest) {
    start_lap(limits_.cpu, rest);
    if (ended()) return outcome_;
    // A thread of the program may go on writing, so this takes no more than is there now.
    for (std::size_t left = errors_.unread(); left > 0 && take_errors();) left -= std::min(left, kDefaultPipeSize);
    Outcome lap = std::exchange(outcome_, {});
    lap.ending = Ending::exited;
    lap.code = status;
    lap.obstacle = find_obstacle(lap, limits_, executable_, sandbox_.scratch(), runtime_);
    return lap;
}

void Run::stop(Ending reason) {
    if (ended()) return;
    sandbox_.send({launcher::Order::stop});
    take_report();
    if (outcome_.ending == Ending::stopped) outcome_.ending = reason;
}

void Run::keep_on_core(int core) {
    if (!ended()) sandbox_.send({.kind = launcher::Order::pin, .core = core});
}

void Run::take_report() {
    static_cast<launcher::Report&>(outcome_) = sandbox_.receive();
    if (!ended()) return;
    while (take_errors()) {
    }
    outcome_.obstacle = find_obstacle(outcome_, limits_, executable_, sandbox_.scratch(), runtime_);
}

bool Run::take_errors() {
    std::array<char, kDefaultPipeSize> buffer;
    const ssize_t count = ::read(errors_.read_end.get(), buffer.data(), buffer.size());
    if (count <= 0) return false;
    const std::string_view bytes(buffer.data(), static_cast<std::size_t>(count));
    outcome_.printed.count += bytes.size();
    if (copied_.errors) copied_.errors(bytes);
    keep_errors(bytes);
    return true;
}

void Run::keep_errors(std::string_view bytes) {
    std::string& kept = outcome_.error_output.append(bytes);
    const std::size_t wanted = runtime_ == Runtime::sanitized ? kSanitizerErrorsKept : kErrorsKept;
    if (kept.size() > 2 * wanted) {
        if (outcome_.error_start.empty()) outcome_.error_start = kept.substr(0, kErrorsKept);
        kept.erase(0, kept.size() - wanted);
    }
}

}  // namespace judge
