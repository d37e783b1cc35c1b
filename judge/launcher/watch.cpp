#include "launcher/watch.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string_view>

namespace judge::launcher {
namespace {

constexpr Duration kBetweenLooks = std::chrono::milliseconds(10);

struct Tally {
    std::size_t folders = 0;  ///< That could be listed.
    std::size_t files = 0;
    Bytes size{};
};

void tally_folder(int parent, const char* name, int depth, Tally& tally) {
    constexpr int kDeepest = 100;
    if (depth > kDeepest) tally.files = kMostScratchFiles + 1;
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0) return;
    DIR* const listing = fdopendir(folder);
    if (listing == nullptr) {
        close(folder);
        return;
    }
    ++tally.folders;
    while (const dirent* entry = readdir(listing)) {
        const std::string_view entry_name = entry->d_name;
        if (entry_name == "." || entry_name == "..") continue;
        if (++tally.files > kMostScratchFiles) break;
        struct stat status{};
        if (fstatat(folder, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
        if (S_ISREG(status.st_mode)) tally.size.count += static_cast<std::uint64_t>(status.st_size);
        if (S_ISDIR(status.st_mode)) tally_folder(folder, entry->d_name, depth + 1, tally);
    }
    closedir(listing);
}

}  // namespace

Duration Watch::until_next_look() const {
    return std::max(Duration(), report_.wall + kBetweenLooks - since(start_));
}

void Watch::look() {
    const Sample sample = sample_descendants();
    const Duration elapsed = since(start_) - report_.wall;
    report_.wall += elapsed;
    report_.waiting = !sample.runnable && !sample.on_timer;
    if (!sample.runnable) report_.asleep += elapsed;
    if (report_.waiting) report_.waited += elapsed;

    // A look is no snapshot: a child's time can show twice while it is being reaped, and its parent's memory twice
    // between vfork and exec. So a sum over several processes counts once two looks in a row bear it out.
    const bool several = sample.processes > 1;
    report_.cpu = std::max(report_.cpu, reaped_.cpu + (several ? std::min(sample.cpu, previous_.cpu) : sample.cpu));
    report_.memory = std::max({report_.memory, sample.largest, std::min(sample.total, previous_.total)});
    previous_ = sample;

    // On a busy machine a program may queue for a core for long; that is not held against it, up to a point.
    const bool overdue =
        report_.wall > order_.wall && (report_.cpu + report_.asleep > order_.wall || report_.wall > 10 * order_.wall);
    if (sample.tasks > kMostTasks) end(Ending::task_limit);
    if (report_.memory > order_.memory) end(Ending::memory_limit);
    if (report_.cpu > order_.cpu) end(Ending::cpu_limit);
    if (overdue) end(Ending::wall_limit);
    if (scratch_is_overfull()) end(Ending::scratch_limit);
}

void Watch::reap(pid_t program) {
    int status = 0;
    rusage used{};
    // Bounded, so that a program that makes orphans without end cannot keep the launcher from looking at it.
    for (std::size_t count = 0; running() && count < kMostTasks; ++count) {
        const pid_t child = wait4(-1, &status, WNOHANG | __WALL, &used);
        if (child <= 0) return;
        reaped_.add(used);
        if (child != program) continue;
        end(WIFEXITED(status) ? Ending::exited : Ending::signalled,
            WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
    }
}

void Watch::end(Ending ending, int code) {
    if (!running()) return;
    report_.ending = ending;
    report_.code = code;
    report_.wall = since(start_);
}

void Watch::finish() {
    const Usage rest = end_descendants();
    report_.cpu = std::max(report_.cpu, reaped_.cpu + rest.cpu);
    report_.memory = std::max({report_.memory, reaped_.peak, rest.peak});
    const bool by_itself = report_.ending == Ending::exited || report_.ending == Ending::signalled;
    const bool file_too_large = report_.ending == Ending::signalled && report_.code == SIGXFSZ;
    const bool overfull = scratch_is_overfull();
    if (by_itself && (file_too_large || overfull)) report_.ending = Ending::scratch_limit;
}

bool Watch::scratch_is_overfull() {
    Tally tally;
    tally_folder(AT_FDCWD, scratch_, 0, tally);
    report_.left_no_files = !running() && tally.folders == 1 && tally.files == 0;
    return tally.files > kMostScratchFiles || tally.size > order_.scratch;
}

}  // namespace judge::launcher
