#pragma once

#include <map>
#include <set>
#include <string>

#include "base/text.h"
#include "input/inference/shape.h"

namespace judge::input {

/// A shape in the language of formats.
struct LayoutText {
    std::string text;
    Strings counts;   ///< These names say how large something is.
    Strings values;   ///< These name all other tokens.
    Strings lengths;  ///< Rules such as "length(s) == m".
    std::set<std::string> counted_words;
    /// False if some lines are in no order that was recognised.
    bool is_understood = true;
};

/// The list or repeat of each name in `indexed` gets the index i, as in Guesses. The names are the same with any.
LayoutText layout_text(const ShapeMatch& matched, const Samples& samples,
                       const std::map<std::string, int>& indexed = {});

/// As a literal or the argument of count() is written.
std::string in_quotes(std::string_view text);

}  // namespace judge::input
