#pragma once

#include "model/problem.h"

namespace judge {

/// Whether `judge listen` made this case from a page's sample. For an interactive problem its two files are what the
/// judge and the solution said, and neither is an input for an interactor.
bool is_received_sample(const Problem& problem, const Case& test);

/// If the problem has an interactor, passes those cases over, with a note.
Problem without_sample_dialogues(Problem problem);

}  // namespace judge
