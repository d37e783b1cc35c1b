#pragma once

#include <poll.h>

#include <optional>
#include <span>

#include "sandbox/process/launch.h"
#include "sandbox/process/sandbox.h"

namespace judge {

/// A program while it runs, as the source of its stdout. Nothing of the program outlives this object.
///
/// The run is over when the launcher says so, not when stdout closes: a grandchild may hold the pipe open, and a
/// program may close it early. The harness keeps a write end of its own, so it is woken for data only.
class Run final : public ByteStream {
public:
    /// `wall` takes the place of the limits' own, for a caller that keeps the deadline itself.
    Run(Sandbox& sandbox, const Command& command, const Limits& limits, int input, std::optional<Duration> wall = {});
    ~Run() override;

    std::size_t read(std::span<char> buffer) override;

    /// Discards the rest of stdout and waits for the end.
    Outcome finish();

    // The rest is for a caller that polls other things too.

    static constexpr std::size_t kEvents = 3;

    /// Gives up the harness's own end of stdout, so that has_closed_output() can come to hold.
    void watch_for_closed_output() { pipes_[0].write_end.close(); }
    /// Whether stdout has been read to its end. A program that dies closes it too, shortly before ended() holds.
    bool has_closed_output() const { return output_closed_; }

    /// Fills in what to poll: stdout first, then stderr and the launcher.
    void fill_events(std::span<pollfd, kEvents> events) const;
    /// Reads stderr and the launcher's report, if `events` shows that there is any.
    void attend(std::span<const pollfd, kEvents> events);
    /// Reads stdout without waiting, and returns 0 if there is nothing just now.
    std::size_t read_available(std::span<char> buffer);
    bool has_unread_output() const { return output_.unread() > 0; }

    bool ended() const { return outcome_.ending != Ending::none; }
    /// Asks the launcher for its measurements so far.
    const Outcome& probe();
    const Outcome& outcome() const { return outcome_; }
    /// Counts its time and output from 0 again, and gives it these limits.
    void start_lap(Duration cpu, Duration wall);
    /// Returns the outcome since start_lap(), as if the program had now exited with `status`, unless it has ended. It
    /// may then wait for as long as `rest`.
    Outcome end_lap(int status, Duration rest);
    /// Ends the program and waits for that. `reason` becomes its ending, unless it had ended by itself.
    void stop(Ending reason = Ending::stopped);
    /// Keeps the program on one core. kAnyCore lets it use all of them again.
    void keep_on_core(int core);

private:
    void take_report();
    bool take_errors();
    void keep_errors(std::string_view bytes);

    Sandbox& sandbox_;
    std::string executable_;
    Limits limits_;
    Runtime runtime_;
    CopiedStreams copied_;
    bool joins_streams_;
    std::array<Pipe, 2> pipes_ = sandbox_.take_pipes();
    const Pipe& output_ = pipes_[0];
    const Pipe& errors_ = pipes_[1];
    Bytes printed_;
    bool just_started_ = true;
    bool pipe_grown_ = false;
    bool output_closed_ = false;
    Outcome outcome_;
};

/// Calls poll(), and throws if the harness is interrupted. The last of `events` is filled in here.
void wait_for_events(std::span<pollfd> events, int milliseconds);

}  // namespace judge
