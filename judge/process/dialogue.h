#pragma once

#include "process/sandbox.h"
#include "process/transcript.h"

namespace judge {

struct DialogueSide {
    Sandbox& sandbox;
    const Command& command;
    Limits limits;
};

struct DialogueOutcome {
    Outcome solution;
    Outcome interactor;
    /// The interactor ended before it could learn that the solution had, so it judged what was said and no more.
    bool interactor_ended_first = false;
    /// At the deadline each side was waiting for the other.
    bool deadlock = false;
};

/// Runs both programs at once, each one's stdout feeding the other's stdin. The solution is stopped as soon as the
/// interactor exits with any status but `accepting_status`.
DialogueOutcome run_dialogue(const DialogueSide& solution, const DialogueSide& interactor, int accepting_status,
                             Transcript& transcript);

}  // namespace judge
