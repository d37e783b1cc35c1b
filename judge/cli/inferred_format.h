#pragma once

#include <functional>

#include "input/draft.h"
#include "jobs/stress/layout_choice.h"
#include "model/observer.h"
#include "model/problem.h"

namespace judge {

// What `judge stress` and `judge format` share of inferring a format.

/// The problem's smallest cases, as many as fit into `room`, or else larger ones. A note says if some are left out.
Strings samples_to_infer_from(const Problem& problem, Bytes room, Observer& observer);

using InputTest = std::function<bool(const std::string&)>;

struct InferredFormat {
    input::Draft draft;
    bool follows_reference = false;  ///< Without that, the samples would have been read in another way.
};

/// There must be a sample. `is_valid` asks the problem's validators, and `ask_reference` its reference. Either may be
/// empty.
InferredFormat infer_format(const Strings& samples, const InputTest& is_valid, const LayoutTest& ask_reference,
                            Observer& observer);

/// Where it is saved. `cases` is what the user named, and may be empty.
fs::path folder_for_format(const Problem& problem, const std::string& cases);

/// As in "run `judge format --save` and edit input.format". That would not give one that `follows_reference`.
std::string how_to_save_format(const Problem& problem, const std::string& cases, bool follows_reference = false);

}  // namespace judge
