#pragma once

#include "input/inference/shape.h"

namespace judge::input {

/// How readily a size that happens to equal a number is taken to be counted by it.
enum class Reading { careful, bold };

/// A line of more tokens than this holds a list, and no counts.
constexpr std::size_t kWidestHeader = 6;

/// Fills in what counts the tokens of each line and the characters of each token. Returns roughly how many bits it
/// takes to say what is then left unexplained.
double explain_extents(Shape& shape, const ShapeMatch& matched, Reading reading);

}  // namespace judge::input
