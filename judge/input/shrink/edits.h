#pragma once

#include "input/shrink/editable_parts.h"
#include "input/shrink/edited_text.h"

namespace judge {

/// What happens to the labels when things are removed.
enum class Relabel {
    none,
    close_gap,  ///< Labels of removed things go to a neighbour, and later ones move down. This suits positions.
    renumber,   ///< The labels that are left keep only their order. This suits permutations.
};

/// A single sequence: the one that lies in a given row of some Sequences.
class Sequence {
public:
    Sequence(const input::ParsedInput& parsed, const Sequences& among, std::size_t row);

    std::size_t size() const { return loop_ == input::kNone ? characters_.size() : items_.size(); }
    /// Returns the text of its items from `first` to before `last`.
    std::string_view text(std::size_t first, std::size_t last) const;

private:
    const input::ParsedInput& parsed_;
    input::Id loop_;
    std::size_t row_;
    input::RowRange items_;
    std::string_view characters_;
};

/// Removes some of a dimension's things from some of its sequences.
void remove_things(const input::ParsedInput& parsed, const Dimension& dimension, const Sequences& sequences,
                   input::RowRange things, EditedText& text);

/// Removes the things from `first` to before `last` from every sequence, and keeps the number true.
EditedText removal(const input::ParsedInput& parsed, const Dimension& dimension, std::size_t first, std::size_t last,
                   Relabel relabel);

/// Sets each number that a rule such as sum(a) == s gives a value. The input need only fit the layout.
EditedText mended_equations(const input::ParsedInput& parsed);

}  // namespace judge
