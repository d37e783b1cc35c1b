#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "input/drawing/drawing.h"

namespace judge::input {

/// Keeps the rows of a list or repeat apart, and in order, where its properties ask for that.
class UsedValues {
public:
    explicit UsedValues(Drawing& drawing);

    void open(Id loop);
    /// Notes the values of the row that has just been finished.
    void add_row(Id scope);

    bool concerns(Id field) const { return !completed_by_[field].empty(); }
    /// Whether the row, with the token just added for `field`, repeats an earlier one.
    bool is_repeat(Id field);
    /// `value` if that repeats no row, else the next one in the span that does not, if there is any.
    std::optional<Integer> unused(Id field, Integer value, Span span);
    /// The least value that keeps the rows sorted.
    std::optional<Number> least_in_order(Id field) const;

    /// Stops looking after a property that the values have anyway.
    void trust(Id property) { is_trusted_[property] = true; }

private:
    /// Of the current row, with `value` for `field`.
    std::uint64_t key(const Property& property, Id field, Integer value) const;

    Drawing& drawing_;
    std::vector<std::vector<Id>> completed_by_;  ///< By field: the properties whose last token it is.
    std::vector<std::vector<Id>> sorted_by_;     ///< By field.
    std::vector<bool> is_trusted_;
    /// By property and key: a value further on, before which all are used too.
    std::vector<std::unordered_map<std::uint64_t, Integer>> used_;
    std::vector<Id> last_field_;
};

}  // namespace judge::input
