#pragma once

#include <functional>

#include "input/draft.h"
#include "jobs/stress/inputs/layout_choice.h"
#include "model/observer.h"
#include "model/problem.h"

namespace judge {

/// This is enough for a statement's samples, and little enough to take no time.
constexpr Bytes kRoomForSamples = kibibytes(16);
constexpr Bytes kRoomForAllCases = mebibytes(32);

struct SampleTexts {
    Strings texts;
    std::size_t left_out = 0;
};

/// Reads the problem's smallest stored inputs, as many as fit into `room`. What an earlier search has left is not
/// among them, since it may be no legal input.
SampleTexts samples_of(const Problem& problem, Bytes room);

/// Takes larger cases if none fits into `room`. A note says if some are left out.
Strings samples_to_infer_from(const Problem& problem, Bytes room, Observer& observer);

using InputTest = std::function<bool(const std::string&)>;

struct InferredFormat {
    input::Draft draft;
    bool follows_reference = false;  ///< The samples alone would have been read in another way.
};

/// There must be a sample. `is_valid` asks the problem's validators, and `ask_reference` its reference. Either may be
/// empty.
InferredFormat infer_format(const Strings& samples, const InputTest& is_valid, const LayoutTest& ask_reference,
                            Observer& observer);

/// Says where a format is saved. `cases` is what the user named, and may be empty.
fs::path folder_for_format(const Problem& problem, const std::string& cases);

/// Gives advice such as "run `judge format --save` and edit input.format". That command would not infer a format that
/// `follows_reference`, so such a format has to be copied.
std::string how_to_save_format(const Problem& problem, const std::string& cases, bool follows_reference = false);

}  // namespace judge
