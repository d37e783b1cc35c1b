#include "sandbox/launcher/runner.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "sandbox/launcher/file_rules.h"
#include "sandbox/launcher/private_places.h"
#include "sandbox/launcher/proc_files.h"
#include "sandbox/launcher/spawn.h"
#include "sandbox/launcher/watch.h"

namespace judge::launcher {
namespace {

/// An order with its strings and descriptors. The strings point into the runner's buffer.
struct Packet {
    Order order;
    std::vector<char*> strings;
    std::array<Descriptor, 4> descriptors;
};

void keep_on_core(const std::vector<pid_t>& processes, int core) {
    cpu_set_t cores{};
    if (core == kAnyCore) sched_getaffinity(0, sizeof cores, &cores);
    if (core != kAnyCore) cores = only_core(core);
    for (const pid_t process : processes) {
        for (const pid_t thread : numbered_entries(proc_folder(process) + "/task"))
            sched_setaffinity(thread, sizeof cores, &cores);
        keep_on_core(children_of(process), core);
    }
}

class Runner {
public:
    Runner(const Setup& setup, const Greeting& containment, Supervisor& supervisor)
        : setup_(setup),
          has_landlock_(containment.landlock_abi > 0),
          rules_(containment.landlock_abi, setup.own_folders),
          supervisor_(supervisor) {
        if (containment.read_only_mounts) {
            for (const char* folder : places_.emplace(setup.own_folders).folders()) rules_.allow_writing(folder);
        }
        sigset_t child_ended;
        sigemptyset(&child_ended);
        sigaddset(&child_ended, SIGCHLD);
        sigprocmask(SIG_BLOCK, &child_ended, nullptr);
        children_ = Descriptor(signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK));
    }

    Report serve() {
        Report last;
        for (Packet packet; receive(packet); packet = {}) {
            if (packet.order.kind != Order::run) continue;
            last = run(packet);
            tell(last);
            if (places_) places_->clear();
        }
        return last;
    }

private:
    static void tell(const Report& report) { send(kSocket, &report, sizeof report, MSG_NOSIGNAL); }

    /// Returns false once the harness has gone.
    bool receive(Packet& packet) {
        std::array<iovec, 2> parts{{{&packet.order, sizeof packet.order}, {buffer_.get(), kLargestOrder}}};
        std::array<int, 4> numbers{-1, -1, -1, -1};
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof numbers)> control{};
        msghdr message{};
        message.msg_iov = parts.data();
        message.msg_iovlen = parts.size();
        message.msg_control = control.data();
        message.msg_controllen = control.size();
        pollfd order{kSocket, POLLIN, 0};
        await_briefly(order);
        const ssize_t size = recvmsg(kSocket, &message, MSG_CMSG_CLOEXEC);
        if (size < static_cast<ssize_t>(sizeof packet.order)) return false;

        if (const cmsghdr* rights = CMSG_FIRSTHDR(&message); rights != nullptr) {
            std::memcpy(numbers.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
            for (std::size_t i = 0; i < numbers.size(); ++i) packet.descriptors[i] = Descriptor(numbers[i]);
        }
        const char* const end = buffer_.get() + size - sizeof packet.order;
        for (char* text = buffer_.get(); text < end; text += std::strlen(text) + 1) packet.strings.push_back(text);
        return true;
    }

    /// Returns the program's id, or 0 for a served run. On failure it returns -1, with errno set.
    pid_t start(const Packet& packet) {
        const auto first = packet.strings.begin() + 1;
        const auto environment_start = first + packet.order.argument_count;
        const auto server_start = environment_start + packet.order.environment_count;
        const auto readable_start = server_start + packet.order.server_count;
        std::vector<char*> arguments(first, environment_start);
        std::vector<char*> environment(environment_start, server_start);
        arguments.push_back(nullptr);
        environment.push_back(nullptr);

        const auto& [input, output, errors, paths] = packet.descriptors;
        const std::span readable(readable_start, packet.strings.end());
        if (places_) places_->prepare(readable);
        const Descriptor ruleset = has_landlock_ ? rules_.ruleset(readable, input.get()) : Descriptor();
        if (has_landlock_ && !ruleset) return -1;
        if (ruleset && packet.order.has_terminal) rules_.allow_terminal(ruleset, output.get());
        const Spawn request{
            packet.order,           arguments.data(), environment.data(), {input.get(), output.get(), errors.get()},
            packet.strings.front(), ruleset.get(),    places_.has_value()};
        if (packet.order.server_count == 0) return spawn(request);
        return servers_.start_run(request, {server_start, readable_start}, readable) ? 0 : -1;
    }

    Report run(Packet& packet) {
        supervisor_.begin_run(packet.order);
        Watch watch(packet.order, setup_.scratch(), servers_, supervisor_,
                    [&](Storage& storage) { add_storage(storage, packet.descriptors[0]); });
        const pid_t program = start(packet);
        if (program < 0) watch.end(Ending::not_started, errno);
        watch.leave_out(servers_.earlier_cpu());
        packet.descriptors[1].close();  // Otherwise the harness could not tell when the program closes it.
        if (has_landlock_) rules_.prepare();
        while (watch.running()) {
            std::array<pollfd, 3> events{{{children_.get(), POLLIN, 0},
                                          {setup_.is_detached ? -1 : kSocket, POLLIN, 0},
                                          {servers_.socket(), POLLIN, 0}}};
            const timespec patience{0, std::chrono::nanoseconds(watch.until_next_look()).count()};
            ppoll(events.data(), events.size(), &patience, nullptr);
            signalfd_siginfo taken{};
            if (events[0].revents != 0 && read(children_.get(), &taken, sizeof taken) < 0) continue;
            if (events[2].revents != 0) watch.take_served_end();
            watch.reap(program);
            if (watch.running() && events[1].revents != 0) obey(watch, program);
            if (watch.running() && watch.until_next_look() == Duration()) watch.look();
        }
        watch.finish();
        Report report = watch.report();
        supervisor_.end_run(report, packet.descriptors[3].get());
        return report;
    }

    void add_storage(Storage& storage, const Descriptor& input) const {
        if (struct stat status{}; fstat(input.get(), &status) == 0) storage.leave_out(status);
        if (places_) places_->add_to(storage);
    }

    void obey(Watch& watch, pid_t program) {
        Order order;
        if (recv(kSocket, &order, sizeof order, 0) <= 0 || order.kind == Order::stop) return watch.end(Ending::stopped);
        if (order.kind == Order::pin) return keep_on_core(servers_.program_roots(), order.core);
        watch.look();
        if (order.kind == Order::lap) watch.look();  // It takes two looks to count the time of several processes.
        watch.reap(program);  // Otherwise a program that just ended would be reported as waiting.
        if (!watch.running()) return;
        Report report = watch.report();
        if (order.kind == Order::lap) {
            supervisor_.add_refusal(report);
            watch.start_lap(order.cpu, order.wall);
        }
        tell(report);
    }

    const Setup& setup_;
    bool has_landlock_;
    FileRules rules_;
    Supervisor& supervisor_;
    std::optional<PrivatePlaces> places_;
    Servers servers_;
    Descriptor children_;
    std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kLargestOrder);
};

}  // namespace

bool serve(const Setup& setup, const Greeting& containment, Supervisor& supervisor) {
    fcntl(kSocket, F_SETFD, FD_CLOEXEC);
    // A core limit of exactly 1 also keeps the kernel from piping the core to a crash reporter.
    rlimit core{1, 1};
    if (setrlimit(RLIMIT_CORE, &core) != 0) {
        core = {0, 0};
        setrlimit(RLIMIT_CORE, &core);
    }
    const Report last = Runner(setup, containment, supervisor).serve();
    return last.ending == Ending::exited && last.code == 0;
}

}  // namespace judge::launcher
