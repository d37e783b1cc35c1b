#pragma once

#include <functional>

#include "sandbox/process/sandbox.h"
#include "sandbox/process/transcript.h"

namespace judge {

struct DialogueSide {
    const Command& command;
    Limits limits;
};

struct DialogueRequest {
    DialogueSide solution;
    DialogueSide interactor;
    /// The solution is stopped as soon as the interactor exits with a status for which this does not hold.
    std::function<bool(int)> may_accept;
};

struct DialogueOutcome {
    Outcome solution;
    Outcome interactor;
    /// The interactor ended before it could learn that the solution would say no more, so it judged what was said and
    /// no more.
    bool interactor_ended_first = false;
    /// At the deadline each side was waiting for the other.
    bool deadlock = false;
    /// At the deadline the dialogue was still going on.
    bool endless = false;
};

/// Runs both programs at once, each one's stdout feeding the other's stdin.
DialogueOutcome run_dialogue(Sandbox& for_solution, Sandbox& for_interactor, const DialogueRequest& request,
                             Transcript& transcript);

}  // namespace judge
