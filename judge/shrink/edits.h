#pragma once

#include <vector>

#include "input/token_lines.h"
#include "shrink/editable_parts.h"

namespace judge {

using input::Edit;

/// What happens to the labels when things are removed.
enum class Relabel {
    none,
    close_gap,  ///< Those of removed things go to a neighbour, and later ones move down: right for positions.
    renumber,   ///< Those that are left keep only their order: right for permutations.
};

/// The text of a sequence's items from `first` to before `last`.
std::string_view text_of_items(const input::ParsedInput& parsed, const Sequence& sequence, std::size_t first,
                               std::size_t last);

/// Removes the things from `first` to before `last` from every sequence, and keeps the number true.
std::vector<Edit> removal(const input::ParsedInput& parsed, const Dimension& dimension, std::size_t first,
                          std::size_t last, Relabel relabel);

/// Sets each number that a rule such as sum(a) == s gives a value. The input need only fit the layout.
std::vector<Edit> mended_equations(const input::ParsedInput& parsed);

}  // namespace judge
