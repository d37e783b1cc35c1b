#pragma once

#include "cli/console.h"
#include "evaluate/evaluation.h"

namespace judge {

/// Has each case printed with all that the solution printed on it, as `test -v` does.
void show_every_case(EvaluationOptions& options, bool is_interactive, Console& console);

}  // namespace judge
