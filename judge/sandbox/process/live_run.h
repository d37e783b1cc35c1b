#pragma once

#include "sandbox/process/sandbox.h"

namespace judge {

/// Input that may take any time to come, as from a person.
class LiveInput {
public:
    /// `record` gets all that is read from `source`.
    LiveInput(int source, Sink record) : source_(source), record_(std::move(record)) {}

    bool has_ended() const { return source_ < 0; }
    /// Returns the descriptor to poll, or -1 after the end.
    int descriptor() const { return source_; }
    /// Waits for the next piece. It is empty at the end.
    std::string read();
    void read_to_end();

private:
    int source_;
    Sink record_;
};

/// Runs a command on a file, or else on `live`, for a person to watch through its copied streams. Time that it spends
/// waiting for `live`, or for its output to be taken, does not count as idle.
Outcome run_live(Sandbox& sandbox, const Command& command, const Limits& limits, int file, LiveInput* live);

}  // namespace judge
