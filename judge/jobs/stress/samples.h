#pragma once

#include "model/problem.h"

namespace judge {

struct SampleTexts {
    Strings texts;
    std::size_t left_out = 0;
};

/// The problem's stored inputs, for a format to be inferred from: the smallest, as many as fit into `room`.
/// What an earlier search has left is not among them, since it may be no legal input.
SampleTexts samples_of(const Problem& problem, Bytes room);

/// Enough for a statement's samples, and little enough to take no time.
constexpr Bytes kRoomForSamples = kibibytes(16);
constexpr Bytes kRoomForAllCases = mebibytes(32);

}  // namespace judge
