#pragma once

#include <string_view>

#include "input/drawing/presets.h"
#include "input/drawing/used_values.h"

namespace judge::input {

/// Appends tokens that the checker accepts. Each call that returns a bool returns false if it found no way.
class TokenWriter {
public:
    explicit TokenWriter(Drawing& drawing) : drawing_(drawing) {}

    /// For a list or repeat without a count: how many rows it is to have.
    bool choose_times(Id field);
    void choose_manners(Id scope);
    /// Before the first row of a list or repeat, and after each row of any scope.
    bool prepare(Id loop, std::size_t count);
    void finish_row(Id scope) { used_.add_row(scope); }

    bool write(Id field);
    /// For a field that may be anything in its hull, which cannot fail.
    void write_free(Id field);

private:
    bool write_steady(Id field);
    void append_unchecked(Id field, Integer value);
    bool write_number(Id field, std::size_t tries);
    bool write_earlier(Id field, std::size_t tries);
    bool write_word(Id field, std::size_t tries);
    std::optional<Integer> with_counts_met(Id field, Span span, Integer value);
    bool offer(Id field, std::string_view token, const Number& value);

    Drawing& drawing_;
    NumberPicker numbers_{drawing_};
    WordPicker words_{drawing_, numbers_};
    Presets presets_{drawing_, numbers_, words_};
    UsedValues used_{drawing_};
    std::vector<Span> steady_spans_ = std::vector<Span>(drawing_.format.fields.size());  ///< prepare() sets these.
};

}  // namespace judge::input
