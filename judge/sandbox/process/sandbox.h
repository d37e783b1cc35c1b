#pragma once

#include <fcntl.h>
#include <sys/types.h>

#include <array>
#include <optional>

#include "base/byte_stream.h"
#include "base/files.h"
#include "model/limits.h"
#include "sandbox/process/command.h"
#include "sandbox/process/launch.h"
#include "sandbox/servers/serving.h"
#include "store/reads.h"

namespace judge {

/// How much containment to try for. Limits and clean-up hold in all three.
enum class Containment {
    full,   ///< This uses namespaces, Landlock and seccomp, and falls back to basic where namespaces are refused.
    basic,  ///< This uses whatever the kernel has of Landlock and seccomp.
    off,
};

enum class Purpose {
    run,
    run_on_spare_core,  ///< The harness then keeps one core awake for a moment, to notice a program's end sooner.
    build,
};

/// Being watched disturbs about one run in fifty of a script that has several processes. It then gets this many tries.
constexpr int kWatchedAttempts = 4;

struct SandboxOptions {
    Serving* serving = nullptr;
    Reads* reads = nullptr;  ///< If this is set, programs are watched, and what they read is added to it.
    Strings writable = {};   ///< Programs may write in these folders too, which must exist.
};

/// The containment that is in force.
using Protection = launcher::Greeting;

/// A place to run one program at a time: a launcher and its scratch folder. Only one thread may use it at a time.
class Sandbox {
public:
    explicit Sandbox(Containment containment, Purpose purpose = Purpose::run, const SandboxOptions& options = {});
    ~Sandbox();

    const Protection& protection();

    /// Returns the programs' working folder. What a run leaves there stays until the next run or fresh_scratch().
    const fs::path& scratch() const { return scratch_.path(); }

    /// Empties the scratch folder, for the caller to put files into that the next run will find.
    const fs::path& fresh_scratch();

    /// Runs a command to its end, passing its stdout to `output`. An `input` of -1 is an empty one.
    Outcome run(const Command& command, const Limits& limits, int input, const Sink& output = {});

private:
    friend class Run;

    /// Hands out the pipes for a run's stdout and stderr. They are made during the run before, when the harness is
    /// idle.
    std::array<Pipe, 2> take_pipes();
    void renew_pipes();

    void start(const Command& command, const launcher::Order& order, std::array<int, 3> streams);
    void send(const launcher::Order& order) const;
    launcher::Report receive();

    Purpose purpose_;
    Serving* serving_;
    Reads* reads_;
    Descriptor paths_;                 ///< The launcher writes the paths that a watched run has named into this file.
    std::optional<ServedRun> served_;  ///< This is set if the last run was served.
    TemporaryFolder scratch_;
    bool scratch_is_ready_ = true;
    Descriptor socket_;
    Descriptor no_input_{open("/dev/null", O_RDONLY | O_CLOEXEC)};
    std::array<Pipe, 2> next_pipes_;
    std::array<Pipe, 2> used_pipes_;
    pid_t launcher_ = -1;
    std::optional<Protection> protection_;
};

/// A build that goes on after the harness has ended. It runs in the folder `draft`, which becomes `destination` if it
/// succeeds and is removed otherwise. Nothing runs while another job holds `lock`.
struct BackgroundJob {
    Command command;
    Limits limits;
    fs::path lock;
    fs::path draft;
    fs::path destination;
    fs::path reads;  ///< What it has read goes into this file, as the text of Reads.
};

void start_in_background(Containment containment, const BackgroundJob& job);

}  // namespace judge
