#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <tuple>

#include "shrink/columns.h"

namespace judge {

/// Regularities of the first input that are unlikely to be chance, and so are likely to be promised by the
/// problem: l <= r, no loops, sorted lists, permutations, parents before their children, edges that form a tree or
/// are not repeated, a maze with one start.
class Regularities {
public:
    Regularities(const Columns& columns, const ShapeMatch& matched);

    bool are_kept_by(const ShapeMatch& matched) const;

private:
    enum class Kind { ordered, different, sorted, distinct, parents, tree, simple, single };
    using Regularity = std::tuple<Kind, ColumnName, std::size_t>;
    /// Takes a regularity, whether it holds in one place, and how much that place counts as evidence.
    using Recorder = std::function<void(const Regularity&, bool, std::size_t)>;

    bool share_range(const ColumnName& first, std::size_t second) const;
    void observe_fields(const ColumnName& line, std::span<const std::string_view> tokens, const Recorder& record) const;
    void observe_list(const ColumnName& name, std::span<const std::string_view> tokens, const Recorder& record) const;
    void observe_rows(const TokenLines& input, const ShapeMatch::Group& group, const Recorder& record) const;
    void observe(const ShapeMatch& matched, const Recorder& record) const;

    const Columns& columns_;
    const Shape& shape_;
    std::set<Regularity> learnt_;
};

/// Joins labels into classes.
class LabelClasses {
public:
    /// The lowest label of its class.
    std::int64_t find(std::int64_t label);
    /// False if they were in one class already.
    bool join(std::int64_t first, std::int64_t second);

private:
    std::map<std::int64_t, std::int64_t> parents_;
};

}  // namespace judge
