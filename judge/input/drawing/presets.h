#pragma once

#include <string>
#include <vector>

#include "input/drawing/word_picker.h"

namespace judge::input {

/// The values of a list or repeat that must be drawn together, before its first row: a graph's edges, what is sorted,
/// and words that use up much of their pattern.
class Presets {
public:
    Presets(Drawing& drawing, NumberPicker& numbers, WordPicker& words)
        : drawing_(drawing), numbers_(numbers), words_(words) {}

    /// False if there are no such values.
    bool prepare(Id loop, std::size_t count);

    /// By position; empty for a field that has none.
    const std::vector<Number>& numbers_of(Id field) const { return numbers_by_field_[field]; }
    const std::vector<std::string>& words_of(Id field) const { return words_by_field_[field]; }

private:
    bool prepare_graph(const Property& first, std::size_t count);
    void prepare_distinct_words(Id field, std::size_t count);
    bool prepare_sorted(Id field, std::size_t count);
    bool prepare_sorted_words(Id field, std::size_t count, bool is_distinct);

    Drawing& drawing_;
    NumberPicker& numbers_;
    WordPicker& words_;
    std::vector<std::vector<Number>> numbers_by_field_{drawing_.format.fields.size()};
    std::vector<std::vector<std::string>> words_by_field_{drawing_.format.fields.size()};
    std::vector<std::vector<std::string>> all_words_{drawing_.format.fields.size()};  ///< Filled in when needed.
};

}  // namespace judge::input
