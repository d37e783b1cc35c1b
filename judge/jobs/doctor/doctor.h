#pragma once

#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "sandbox/process/sandbox.h"

namespace judge {

/// One thing that the harness looks for on the machine, and what it found.
struct MachineFinding {
    std::string name;
    std::string detail;
    std::string state;
};

struct MachineResult {
    std::size_t workers;
    std::vector<MachineFinding> languages;
    Containment asked;
    Protection protection;
    std::vector<MachineFinding> places;
    std::string ulimits;  ///< It names those that bind programs, and is empty if none does.
};

/// It is an Error if no program can be run under the containment that is asked for.
MachineResult examine_machine(const JobContext& context, Containment asked);

}  // namespace judge
