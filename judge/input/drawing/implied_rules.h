#pragma once

#include <vector>

#include "input/drawing/constraints.h"

namespace judge::input {

/// Comparisons that every input meets though none is written, such as that a connected graph has n - 1 edges or more.
/// With them, counts are drawn that leave room for the values.
std::vector<Comparison> implied_rules(const Format& format, const std::vector<FieldRules>& fields);

/// For a word without a pattern: small letters or brackets, and the characters that are counted in it.
Pattern pattern_for_any_word(const Format& format, Id word);

}  // namespace judge::input
