#pragma once

#include <functional>

#include "evaluate/workers.h"

namespace judge {

struct RunEnd {
    bool failed;
    launcher::Report usage;
};

/// Runs a program again if the harness may be why it failed. `run` runs it once, and is called again with the machine
/// to itself if the program failed across a pause (Ctrl-Z), or only just timed out while other workers were busy. The
/// last call counts.
///
/// `run` should stop the program only at `grace` times its limit, and still judge it by the limit. That is how a
/// program that is only just too slow is told from one that is far too slow.
void run_fairly(Worker& worker, const Limits& limits, const std::function<RunEnd(double grace)>& run);

}  // namespace judge
