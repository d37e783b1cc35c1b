#pragma once

#include <functional>
#include <map>
#include <memory>

#include "base/interrupt.h"
#include "sandbox/process/communication.h"
#include "sandbox/process/dialogue.h"
#include "sandbox/process/live_run.h"
#include "sandbox/process/run.h"
#include "sandbox/process/stepped_run.h"

namespace judge {

/// The solution and the jury each have a scratch folder, and can run at the same time.
enum class Role { solution, jury };

/// How one thread runs programs. Unit tests put testing/fake_runner.h in the place of real processes.
class ProgramRunner {
public:
    /// Reads as much of a program's stdout as it needs, while the program runs.
    using OutputReader = std::function<void(ByteStream&)>;

    virtual ~ProgramRunner() = default;

    /// Returns the working folder. What a run leaves there stays until the next run or fresh_scratch().
    virtual const fs::path& scratch(Role role) = 0;
    /// Empties the working folder, for the caller to put files into that the next run will find.
    virtual const fs::path& fresh_scratch(Role role) = 0;

    /// Runs a command to its end. An `input` of -1 is an empty one.
    virtual Outcome run_and_read(Role role, const Command& command, const Limits& limits, int input,
                                 const OutputReader& read_output) = 0;
    Outcome run(Role role, const Command& command, const Limits& limits, int input, const Sink& output = {}) {
        return run_and_read(role, command, limits, input, [&](ByteStream& printed) {
            if (output) drain(printed, output);
        });
    }
    virtual DialogueOutcome run_dialogue(const DialogueRequest& request, Transcript& transcript) = 0;
    virtual CommunicationOutcome run_communication(const CommunicationRequest& request) = 0;
    /// Runs the solution; see live_run.h.
    virtual Outcome run_live(const Command& command, const Limits& limits, int file, LiveInput* /*live*/) {
        return run(Role::solution, command, limits, file);
    }
    /// Starts a program that may outlive this runner's other runs; see stepped_run.h.
    virtual std::unique_ptr<SteppedRun> start_steps(const Command& /*command*/, const Limits& /*limits*/) {
        throw Error("only a real process can be run in steps");
    }

    /// Returns how often the harness has gone on after being suspended (Ctrl-Z).
    virtual int pauses() const = 0;

    /// Does `work`, and returns what its programs have read. They have scratch folders of their own meanwhile. If being
    /// watched may have changed how one ended, `work` is done again, and in the end unwatched. The reads are then not
    /// whole.
    Reads watch(const std::function<void()>& work);

    Serving serving;
    int runs_near_a_limit = 0;  ///< The caller counts these, since it knows the limits that a run is judged by.

protected:
    bool is_watching_ = false;
    Reads reads_;
};

/// Runs real processes. Each role's sandbox is set up when it is first used.
class SandboxRunner final : public ProgramRunner {
public:
    SandboxRunner(Containment containment, Purpose purpose) : containment_(containment), purpose_(purpose) {}

    const fs::path& scratch(Role role) override { return sandbox(role).scratch(); }
    const fs::path& fresh_scratch(Role role) override { return sandbox(role).fresh_scratch(); }
    Outcome run_and_read(Role role, const Command& command, const Limits& limits, int input,
                         const OutputReader& read_output) override {
        Run run(sandbox(role), command, limits, input);
        read_output(run);
        return run.finish();
    }
    DialogueOutcome run_dialogue(const DialogueRequest& request, Transcript& transcript) override {
        return judge::run_dialogue(sandbox(Role::solution), sandbox(Role::jury), request, transcript);
    }
    CommunicationOutcome run_communication(const CommunicationRequest& request) override {
        std::vector<Sandbox*> for_copies;
        for (std::size_t copy = 0; copy < request.copies; ++copy) for_copies.push_back(&sandbox(Role::solution, copy));
        return judge::run_communication(for_copies, sandbox(Role::jury), request);
    }
    Outcome run_live(const Command& command, const Limits& limits, int file, LiveInput* live) override {
        return judge::run_live(sandbox(Role::solution), command, limits, file, live);
    }
    std::unique_ptr<SteppedRun> start_steps(const Command& command, const Limits& limits) override {
        return std::make_unique<SteppedRun>(containment_, command, limits);
    }
    int pauses() const override { return times_resumed(); }

private:
    using Sandboxes = std::map<std::pair<Role, std::size_t>, Sandbox>;

    Sandbox& sandbox(Role role, std::size_t copy = 0) {
        const SandboxOptions options{&serving, is_watching_ ? &reads_ : nullptr};
        Sandboxes& all = is_watching_ ? watched_ : sandboxes_;
        return all.try_emplace({role, copy}, containment_, purpose_, options).first->second;
    }

    Containment containment_;
    Purpose purpose_;
    Sandboxes sandboxes_;
    Sandboxes watched_;
};

}  // namespace judge
