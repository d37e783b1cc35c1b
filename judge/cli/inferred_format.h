#pragma once

#include <functional>

#include "input/draft.h"
#include "model/observer.h"
#include "model/problem.h"

namespace judge {

// What `judge stress` and `judge format` share of inferring a format.

struct InferredFormat {
    input::Draft draft;
    Strings samples;
};

/// From the problem's smallest cases, as many as fit into `room`. `is_valid` asks the problem's validators, and is
/// empty if there are none. Nothing if there is no case.
std::optional<InferredFormat> infer_format(const Problem& problem, Bytes room,
                                           const std::function<bool(const std::string&)>& is_valid, Observer& observer);

/// Where it is saved. `cases` is what the user named, and may be empty.
fs::path folder_for_format(const Problem& problem, const std::string& cases);

/// As in "run `judge format --save` and edit input.format".
std::string how_to_save_format(const Problem& problem, const std::string& cases);

}  // namespace judge
