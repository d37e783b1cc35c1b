#include "sandbox/launcher/watch.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>

namespace judge::launcher {
namespace {

constexpr Duration kMeasuringPerLook = std::chrono::microseconds(200);

}  // namespace

Duration Watch::until_next_look() const {
    return std::max(Duration(), report_.wall + order_.between_looks - since(start_));
}

void Watch::look() {
    Storage storage = measure_storage();
    Sample sample;
    if (supervisor_.holds_call_during([&] { sample = sample_descendants(servers_.program_roots(), storage); }))
        sample.runnable = true;
    const Duration elapsed = since(start_) - report_.wall;
    report_.wall += elapsed;
    report_.waiting = !sample.runnable && !sample.on_timer;
    report_.reading = report_.waiting && sample.may_read;
    if (!sample.runnable) report_.asleep += elapsed;
    if (report_.waiting) report_.waited += elapsed;

    // A look is no snapshot: a child's time can show twice while it is being reaped, and its parent's memory twice
    // between vfork and exec. So a sum over several processes counts once two looks in a row bear it out.
    const bool several = sample.processes.size() > 1;
    const Duration cpu_before = report_.cpu;
    const Duration of_living = several ? std::min(sample.cpu, previous_cpu_) : sample.cpu;
    report_.cpu = std::max(report_.cpu, reaped_.cpu + of_living - in_earlier_laps_);
    previous_cpu_ = sample.cpu;
    report_.memory = std::max(report_.memory, sample.largest);
    if (const std::optional<Bytes> total = measure_total(sample, storage)) {
        report_.memory = std::max(report_.memory, several ? std::min(*total, previous_total_) : *total);
        previous_total_ = *total;
    } else {
        previous_total_ = std::min(previous_total_, sample.at_most);
    }
    stalled_ = sample.runnable || report_.cpu > cpu_before ? Duration() : stalled_ + elapsed;

    // On a busy machine a program may queue for a core for long; that is not held against it, up to a point.
    const bool overdue =
        report_.wall > order_.wall && (report_.cpu + report_.asleep > order_.wall || report_.wall > 10 * order_.wall);
    if (sample.tasks > kMostTasks) end(Ending::task_limit);
    if (report_.memory > order_.memory) end(Ending::memory_limit);
    if (report_.cpu > order_.cpu) end(Ending::cpu_limit);
    if (overdue || (order_.stall > Duration() && stalled_ > order_.stall)) end(Ending::wall_limit);
    if (is_overfull(storage)) end(Ending::scratch_limit);
}

void Watch::start_lap(Duration cpu, Duration wall) {
    order_.cpu = cpu;
    order_.wall = wall;
    in_earlier_laps_ += report_.cpu;
    report_ = {.memory = report_.memory};
    start_ = Clock::now();
    spent_on_totals_ = {};
}

std::optional<Bytes> Watch::measure_total(const Sample& sample, const Storage& storage) {
    if (sample.at_most <= report_.memory) return sample.at_most;
    // Within the limit the total only makes the reported peak more exact, which is not worth much of a core.
    const Duration allowed = report_.wall / order_.between_looks * kMeasuringPerLook;
    if (sample.at_most <= order_.memory && spent_on_totals_ > allowed) return std::nullopt;
    const Duration before = time_on(CLOCK_THREAD_CPUTIME_ID);
    const Bytes total = total_size(sample, storage);
    spent_on_totals_ += time_on(CLOCK_THREAD_CPUTIME_ID) - before;
    return total;
}

void Watch::reap(pid_t program) {
    int status = 0;
    rusage used{};
    // Bounded, so that a program that makes orphans without end cannot keep the launcher from looking at it.
    for (std::size_t count = 0; running() && count < kMostTasks; ++count) {
        const pid_t child = wait4(-1, &status, WNOHANG | __WALL, &used);
        if (child <= 0) return;
        if (!servers_.note_reaped(child, status, used)) reaped_.add(used);
        if (child == program) end_by_status(status);
    }
}

void Watch::take_served_end() {
    const std::optional<Servers::RunEnd> ended = servers_.take_end();
    if (!ended) return end(Ending::not_started, ECHILD);
    reaped_ = {reaped_.cpu + ended->usage.cpu, std::max(reaped_.peak, ended->usage.peak)};
    report_.ended_server = ended->ended_server;
    end_by_status(ended->status);
}

void Watch::end_by_status(int status) {
    end(WIFEXITED(status) ? Ending::exited : Ending::signalled,
        WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
}

void Watch::end(Ending ending, int code) {
    if (!running()) return;
    report_.ending = ending;
    report_.code = code;
    report_.wall = since(start_);
}

void Watch::finish() {
    Usage rest;
    if (!servers_.are_all_that_is_left()) {
        servers_.end_all();
        rest = end_descendants();
    }
    report_.cpu = std::max(report_.cpu, reaped_.cpu + rest.cpu - in_earlier_laps_);
    const Storage left = measure_storage();
    report_.memory = std::max({report_.memory, reaped_.peak, rest.peak, left.in_memory});
    report_.in_files = left.in_files;
    const bool by_itself = report_.ending == Ending::exited || report_.ending == Ending::signalled;
    const bool file_too_large = report_.ending == Ending::signalled && report_.code == SIGXFSZ;
    if (by_itself && (file_too_large || is_overfull(left))) report_.ending = Ending::scratch_limit;
}

Storage Watch::measure_storage() {
    Storage storage;
    const bool is_untouched = storage.add_scratch(scratch_);
    report_.left_no_files = !running() && is_untouched;
    supervisor_.add_to(storage);
    add_storage_(storage);
    return storage;
}

bool Watch::is_overfull(const Storage& storage) const {
    return storage.files > kMostScratchFiles || storage.in_files > order_.scratch;
}

}  // namespace judge::launcher
