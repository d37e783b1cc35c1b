#include "sandbox/launcher/supervisor.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/ioctl.h>

#include <cerrno>
#include <csignal>
#include <tuple>
#include <utility>

#include "base/path_text.h"

namespace judge::launcher {
namespace {

// From Linux 6.6 on, this has the program and the supervisor take turns on one core, which is ten times as fast.
constexpr unsigned long kSetListenerFlags = SECCOMP_IOW(4, __u64);
constexpr unsigned long kWakeOnSameCore = 1;

/// A held call takes up to this long without that.
constexpr Duration kSlowestCall = std::chrono::microseconds(50);

/// Whether a call that looks like writing is for a device or for shared memory, or is going to fail anyway.
bool writes_no_file(const PathCall& row, const std::string& path, int flags) {
    const bool is_shared_memory =
        row.kind == PathCall::writes || (flags & O_NOFOLLOW) != 0 || path.starts_with("/dev/shm/sem.");
    const bool makes_folder = row.number == SCMP_SYS(mkdir) || row.number == SCMP_SYS(mkdirat);
    return is_kernels(path) || (lies_in(path, "/dev/shm") && is_shared_memory) ||
           (makes_folder && access(path.c_str(), F_OK) == 0);
}

}  // namespace

bool Supervisor::start_thread() {
    // With a second thread, the kernel takes many milliseconds each time that it grows the table of descriptors.
    const Descriptor high(fcntl(kSocket, F_DUPFD_CLOEXEC, 1000));
    sigset_t all;
    sigfillset(&all);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setsigmask_np(&attributes, &all);
    pthread_attr_setstacksize(&attributes, mebibytes(1).count);
    const auto run = [](void* self) -> void* { static_cast<Supervisor*>(self)->serve(); };
    pthread_t thread{};
    const bool has_started = pthread_create(&thread, &attributes, run, this) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

void Supervisor::attend(Descriptor listener, const Greeting& containment) {
    listener_ = std::move(listener);
    stays_awake_ = ioctl(listener_.get(), kSetListenerFlags, kWakeOnSameCore) != 0 && setup_.builds;
    if (setup_.is_contained && !containment.read_only_mounts)
        stand_ins_.emplace(setup_.own_folders, containment.landlock_abi > 0);
    has_listener_.release();
}

void Supervisor::serve() {
    has_listener_.acquire();
    for (const pid_t runner = getpid();;) {
        if (pollfd next{listener_.get(), POLLIN, 0}; stays_awake_) await_briefly(next);
        std::optional<HeldCall> call = HeldCall::next(listener_.get());
        if (call && call->thread() == runner) {
            call->proceed();
            continue;
        }
        const std::lock_guard lock(mutex_);
        ++calls_;
        if (call) answer(*call);
        was_interrupted_ = was_interrupted_ || !call || call->was_interrupted();
    }
}

void Supervisor::answer(HeldCall& call) {
    if (!call.is_native()) {
        log_.has_gap = true;
        return call.proceed();
    }
    for (const PathCall& row : kPathCalls) {
        if (row.number == call.number() && !admit(call, row)) return call.finish(EACCES);
    }
    stand_ins_ ? stand_ins_->answer(call) : call.proceed();
}

bool Supervisor::admit(const HeldCall& call, const PathCall& row) {
    if (!setup_.reports_paths && order_.may_write_files) return true;
    const std::optional<std::string> name = row.path == PathCall::kNone ? "" : call.text(row.path);
    log_.has_gap = log_.has_gap || !name;
    if (!name) return true;
    const std::string path =
        call.whole_path(row.folder == PathCall::kNone ? AT_FDCWD : call.integer(row.folder), *name);
    int flags = row.kind == PathCall::writes ? O_WRONLY : O_RDONLY;
    if (row.kind == PathCall::opens && row.flags != PathCall::kNone)
        flags = row.number == kOpenat2 ? call.integer_at(row.flags) : call.integer(row.flags);
    const bool writes = (flags & kWritingFlags) != 0;

    if (setup_.reports_paths) {
        if (row.kind == PathCall::looks) log_.add(path, PathUse::looked_for);
        if (row.kind == PathCall::lists) log_.add(path, PathUse::listed);
        if (row.kind == PathCall::executes) log_.add_executed(path);
        if (row.kind == PathCall::opens && (flags & O_ACCMODE) != O_WRONLY) log_.add(path, PathUse::opened);
        if (writes) log_.add(path, PathUse::written);
    }
    if (!writes || order_.may_write_files || !setup_.is_contained || writes_no_file(row, path, flags)) return true;
    if (unwritten_.empty()) unwritten_ = path.substr(path.rfind('/') + 1);
    return false;
}

void Supervisor::begin_run(const Order& order) {
    const std::lock_guard lock(mutex_);
    order_ = order;
    calls_ = 0;
    was_interrupted_ = log_.has_gap = false;
}

bool Supervisor::holds_call_during(const std::function<void()>& look) {
    const auto answered = [&] {
        const std::lock_guard lock(mutex_);
        return calls_;
    };
    const std::size_t before = answered();
    look();
    pollfd unanswered{listener_.get(), POLLIN | POLLOUT, 0};
    return poll(&unanswered, 1, 0) > 0 || answered() != before;
}

void Supervisor::add_to(Storage& storage) {
    const std::lock_guard lock(mutex_);
    if (stand_ins_) stand_ins_->add_to(storage);
}

void Supervisor::add_refusal(Report& report) {
    const std::lock_guard lock(mutex_);
    if (stand_ins_) stand_ins_->refused().copy(report.refused.data(), report.refused.size() - 1);
}

void Supervisor::end_run(Report& report, int paths) {
    add_refusal(report);
    const std::lock_guard lock(mutex_);
    std::exchange(unwritten_, {}).copy(report.unwritten.data(), report.unwritten.size() - 1);
    if (stand_ins_) stand_ins_->clear();
    if (paths < 0) return;
    // A signal ends a held call with EINTR, which a program need not expect of stat().
    report.was_disturbed = was_interrupted_ || kSlowestCall * static_cast<long>(calls_) > order_.cpu / 4;
    const std::string records = log_.take() + (listener_ && !log_.has_gap ? kEndOfPaths : "");
    std::ignore = write(paths, records.data(), records.size());
}

}  // namespace judge::launcher
