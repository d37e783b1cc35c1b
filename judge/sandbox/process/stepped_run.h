#pragma once

#include <string>

#include "sandbox/process/run.h"

namespace judge {

/// What a program did in one step.
struct Step {
    /// It is measured for this step alone, except for the peak of memory. If the step was seen to finish, the ending
    /// is `exited` and the code is the step's status.
    Outcome outcome;
    bool has_finished = false;  ///< If not, the program is gone.
    std::string output = {};
    Strings reply = {};
};

/// A program that stays alive from one order to the next, and is held to the limits for each. It has a sandbox of its
/// own, so other programs can run between its steps.
///
/// An order comes on its stdin, as a line with the sizes of some texts, and then those texts. It prints the step's
/// output, an end mark, a status and the fields of its reply with the byte FF between them, and the mark again. No
/// UTF-8 has that byte, or the mark. kit/doctest_steps.py is the other side.
class SteppedRun {
public:
    SteppedRun(Containment containment, Command command, const Limits& limits);

    /// Only the time limit may differ from step to step. `errors` gets the step's stderr as it comes.
    Step take(const Strings& order, Duration time_limit, const Sink& errors = {});

private:
    /// Returns all that it prints, until it has ended the step or has itself ended.
    std::string exchange(std::string_view order);

    Limits limits_;
    Sink errors_;
    Sandbox sandbox_;
    Pipe orders_ = make_pipe();
    Run run_;
};

}  // namespace judge
