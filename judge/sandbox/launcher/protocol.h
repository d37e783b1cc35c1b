// What the harness and a launcher say to each other over their socket pair, one message to a packet.
//
//     launcher: Greeting
//     harness:  Order::run, with its descriptors      launcher: (when all of the program is gone) Report, final
//     harness:  Order::probe                          launcher: Report so far
//     harness:  Order::lap                            launcher: the same, and counts anew towards `cpu` and `wall`
//     harness:  Order::stop                           launcher: ends the program, which leads to the final Report
//     harness:  Order::pin                            launcher: keeps the program on `core` from now on
//
// The descriptors are the three streams, and a file for the paths that the program names, if those are to be reported.
// An order that crosses the final Report is ignored. When the socket closes, the launcher ends the program,
// removes the scratch folder and exits.
#pragma once

#include <poll.h>
#include <sched.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "base/units.h"
#include "sandbox/launcher/server_protocol.h"

namespace judge::launcher {

/// The launcher finds its end of the socket here. Its arguments are TIER, ROLE, the scratch folder, and any other
/// folders that its programs may write in.
constexpr int kSocket = 3;

constexpr const char* kTierFull = "full";
constexpr const char* kTierBasic = "basic";
constexpr const char* kTierOff = "off";

constexpr const char* kRoleProgram = "program";
constexpr const char* kRoleWatched = "watched";  ///< The paths that it names are reported.
/// A build must be able to change file modes, as linkers and scripts do.
constexpr const char* kRoleBuild = "build";
constexpr const char* kRoleWatchedBuild = "watched-build";

/// With this, LOCK and DESTINATION before its other arguments, the launcher runs the one job that may outlive the
/// harness, and returns at once. Unless another process holds the file LOCK, a detached one carries out the order that
/// is waiting in the socket, at a low priority. If that succeeds, the scratch folder is renamed to DESTINATION;
/// otherwise it is removed, and an empty DESTINATION tells that it was tried.
constexpr const char* kBackground = "background";

/// What the launcher's arguments say.
struct Setup {
    bool tries_namespaces;
    bool is_contained;
    bool builds;
    bool reports_paths;
    std::vector<std::string> own_folders;
    bool is_detached = false;

    const char* scratch() const { return own_folders.front().c_str(); }
};

constexpr std::size_t kMostTasks = 512;  ///< A program may have this many processes and threads at once.
constexpr std::size_t kMostScratchFiles = 10'000;

/// Ends a readable path that is a folder whose names may be listed, but whose files may not be read.
constexpr const char* kNamesOnly = "/.";

constexpr int kAnyCore = -1;

inline cpu_set_t only_core(int core) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(static_cast<std::size_t>(core), &cores);
    return cores;
}

/// The launcher's first message: which containment it could set up.
struct Greeting {
    bool namespaces = false;
    bool read_only_mounts = false;  ///< With these come a private /tmp and /dev/shm.
    bool seccomp = false;
    bool supervised = false;  ///< See supervisor.h.
    int landlock_abi = 0;
    std::array<char, 160> refusal{};  ///< This says why there are no namespaces, if they were asked for.
};

/// For Order::run, strings that each end in NUL follow: working folder, arguments, environment, the command of a
/// server, readable paths. A readable path that is a link stands for the link alone, and no path leads through one.
struct Order {
    enum Kind : std::uint8_t { run, probe, lap, stop, pin };

    Kind kind = run;
    bool fixed_addresses = false;
    bool has_terminal = false;  ///< Its stdout is a terminal, which it may open again by name.
    bool may_write_files = true;
    int core = kAnyCore;
    std::uint32_t argument_count = 0;
    std::uint32_t environment_count = 0;
    std::uint32_t server_count = 0;      ///< Unless this is 0, a server is to run the program; see servers.h.
    std::uint32_t program_argument = 0;  ///< A server is told the arguments from this one on.
    bool server_forks = false;
    Duration cpu{};
    Duration wall{};
    Duration stall{};  ///< Unless this is 0, it may sleep only this long without using any CPU time.
    Duration between_looks = std::chrono::milliseconds(10);
    Bytes memory{};
    Bytes stack{};
    Bytes scratch{};
};

enum class Ending : std::uint8_t {
    none,         ///< It is still running.
    exited,       ///< `code` is the exit status.
    signalled,    ///< `code` is the signal.
    not_started,  ///< `code` is the errno.
    stopped,      ///< The harness ordered it to stop.
    cpu_limit,
    wall_limit,
    memory_limit,
    output_limit,  ///< The harness counts stdout, and sets this itself.
    scratch_limit,
    task_limit,
};

struct Report {
    Ending ending = Ending::none;
    bool waiting = false;  ///< At the last look, it was blocked on something other than a timer.
    bool reading = false;  ///< At the last look, it may have been blocked on its input.
    bool left_no_files = false;
    bool outlived_reader = false;  ///< The testing tool stopped reading its output before it ended.
    bool was_disturbed = false;    ///< It may have ended otherwise if its paths had not been reported.
    bool ended_server = false;     ///< Its server has to be started anew for the next run.
    int code = 0;
    Duration cpu{};
    Duration wall{};
    Duration asleep{};  ///< For this long it had no thread ready to run.
    Duration waited{};  ///< For this part of `asleep` it was `waiting`.
    Bytes memory{};     ///< This is the peak.
    Bytes in_files{};   ///< Its folders held this much at the end.
    /// This names what it asked for and only full containment would have given it.
    std::array<char, 80> refused{};
    /// This names the first file that it tried to write, if it may write none.
    std::array<char, 80> unwritten{};
};

/// No stack gets more than half the machine's memory, whatever the limit: the kernel refuses to reserve more than it
/// has.
inline Bytes largest_stack() {
    static const Bytes size{static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE))};
    return size;
}

/// Sends one packet, with up to four descriptors.
inline bool send_with(int socket, std::span<iovec> parts, std::span<const int> descriptors) {
    alignas(cmsghdr) std::array<char, CMSG_SPACE(4 * sizeof(int))> control{};
    msghdr message{};
    message.msg_iov = parts.data();
    message.msg_iovlen = parts.size();
    message.msg_control = control.data();
    message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
    auto* const rights = reinterpret_cast<cmsghdr*>(control.data());
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
    return sendmsg(socket, &message, MSG_NOSIGNAL) >= 0;
}

/// Spins for a message that is likely to come within microseconds, since waking a sleeping core takes longer than that.
inline void await_briefly(pollfd& event) {
    for (const Clock::time_point start = Clock::now(); poll(&event, 1, 0) == 0 && since(start) < Duration(300);)
        sched_yield();
}

}  // namespace judge::launcher
