#include "sandbox/process/sandbox.h"

#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>

#include "base/folder_removal.h"
#include "base/interrupt.h"
#include "sandbox/process/run.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

const char* tier_name(Containment containment) {
    if (containment == Containment::off) return launcher::kTierOff;
    return containment == Containment::full ? launcher::kTierFull : launcher::kTierBasic;
}

Error launcher_lost() {
    const std::string ulimits = describe(ulimits_in_force());
    return Error("the launcher that runs programs has ended unexpectedly{}; `judge doctor` tests it",
                 ulimits.empty() ? "" : ", perhaps for " + ulimits);
}

template <typename Message>
Message receive_from(const Descriptor& socket) {
    Message message;
    if (recv(socket.get(), &message, sizeof message, 0) != sizeof message) throw launcher_lost();
    return message;
}

std::array<Descriptor, 2> make_socket_pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw_errno("cannot make a socket pair (try a lower -j)");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// No verdict hangs on the exact time or memory of a compiler.
constexpr Duration kBetweenLooksAtBuild = std::chrono::milliseconds(100);

void send_order(const Descriptor& socket, launcher::Order order, const Command& command, const std::string& scratch,
                std::span<const int> descriptors, const std::optional<ServedRun>& served = {}) {
    order.argument_count = static_cast<std::uint32_t>(command.arguments.size());
    order.environment_count = static_cast<std::uint32_t>(command.environment.size() + 1);
    std::string strings;
    const auto append = [&](const Strings& list) {
        for (const std::string& text : list) strings.append(text.c_str()).push_back('\0');
    };
    append({command.folder.empty() ? scratch : command.folder});
    append(command.arguments);
    append({"TMPDIR=" + scratch});
    append(command.environment);
    if (served) {
        order.server_count = static_cast<std::uint32_t>(served->server.size());
        append(served->server);
        append(served->readable);
    }
    append(command.readable);
    if (strings.size() > launcher::kLargestOrder) {
        throw Error("the command line and environment of {} are longer than the limit of {}", command.arguments.front(),
                    describe(Bytes{launcher::kLargestOrder}));
    }
    std::array<iovec, 2> parts{{{&order, sizeof order}, {strings.data(), strings.size()}}};
    if (!launcher::send_with(socket.get(), parts, descriptors)) throw launcher_lost();
}

}  // namespace

Sandbox::Sandbox(Containment containment, Purpose purpose, const SandboxOptions& options)
    : purpose_(purpose),
      serving_(options.serving),
      reads_(options.reads),
      scratch_(purpose == Purpose::build ? TemporaryFolder::Use::programs : TemporaryFolder::Use::data) {
    auto [ours, theirs] = make_socket_pair();
    socket_ = std::move(ours);
    const char* role = reads_ != nullptr ? launcher::kRoleWatched : launcher::kRoleProgram;
    if (purpose == Purpose::build) role = reads_ != nullptr ? launcher::kRoleWatchedBuild : launcher::kRoleBuild;
    launcher_ = start_launcher(Strings{tier_name(containment), role, scratch()} + options.writable, theirs.get());
}

Sandbox::~Sandbox() {
    socket_.close();
    waitpid(launcher_, nullptr, 0);
}

const Protection& Sandbox::protection() {
    if (!protection_) protection_ = receive_from<Protection>(socket_);
    return *protection_;
}

const fs::path& Sandbox::fresh_scratch() {
    if (!empty_folder(scratch().c_str())) throw Error("cannot empty the scratch folder {}", scratch());
    scratch_is_ready_ = true;
    return scratch();
}

Outcome Sandbox::run(const Command& command, const Limits& limits, int input, const Sink& output) {
    Run run(*this, command, limits, input);
    if (output) drain(run, output);
    return run.finish();
}

std::array<Pipe, 2> Sandbox::take_pipes() {
    if (!next_pipes_[1].read_end) renew_pipes();
    return std::move(next_pipes_);
}

void Sandbox::renew_pipes() {
    used_pipes_ = {};
    for (Pipe& pipe : next_pipes_) {
        pipe = make_pipe();
        make_nonblocking(pipe.read_end);
    }
}

void Sandbox::start(const Command& command, const launcher::Order& order, std::array<int, 3> streams) {
    protection();
    if (!scratch_is_ready_) fresh_scratch();
    scratch_is_ready_ = false;

    served_ = serving_ != nullptr ? serving_->plan(command, order, streams[0], reads_ != nullptr) : std::nullopt;
    launcher::Order header = served_ ? served_->order : order;
    if (purpose_ == Purpose::build) header.between_looks = kBetweenLooksAtBuild;
    if (reads_ != nullptr) paths_ = Descriptor(memfd_create("paths", MFD_CLOEXEC));
    const std::array descriptors{streams[0], streams[1], streams[2], paths_.get()};
    send_order(socket_, header, command, scratch(), std::span(descriptors).first(paths_ ? 4 : 3), served_);
}

void Sandbox::send(const launcher::Order& order) const {
    ::send(socket_.get(), &order, sizeof order, MSG_NOSIGNAL);  // A loss shows at the next receive().
}

launcher::Report Sandbox::receive() {
    const auto report = receive_from<launcher::Report>(socket_);
    scratch_is_ready_ = report.left_no_files;
    if (reads_ != nullptr && report.ending != Ending::none) {
        const InterruptsDeferred until_read;
        reads_->add(Reads::parse(paths_ ? read_start(paths_.get(), mebibytes(64)) : ""));
        reads_->was_disturbed = reads_->was_disturbed || report.was_disturbed;
    }
    if (served_) serving_->take_report(*served_, report);
    return report;
}

void start_in_background(Containment containment, const BackgroundJob& job) {
    auto [ours, theirs] = make_socket_pair();
    const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
    const Descriptor reads = open_to_write(job.reads);
    const Limits& limits = job.limits;
    send_order(ours,
               {.cpu = limits.cpu,
                .wall = limits.wall(),
                .between_looks = kBetweenLooksAtBuild,
                .memory = limits.memory,
                .stack = limits.memory,
                .scratch = limits.output},
               job.command, job.draft, std::array{nothing.get(), nothing.get(), nothing.get(), reads.get()});
    ours.close();
    const Strings arguments{launcher::kBackground,       job.lock, job.destination, tier_name(containment),
                            launcher::kRoleWatchedBuild, job.draft};
    waitpid(start_launcher(arguments, theirs.get()), nullptr, 0);
}

}  // namespace judge
