#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "input/drawing/interval.h"
#include "input/drawing/words.h"

namespace judge::input {

/// Says that a format has no input, or that none was found.
struct Unmet {
    Source rule;
    bool is_certain = false;
};

/// A comparison that has the field alone on one side.
struct Bound {
    const Comparison* rule;
    const Expression* other;
    bool is_upper;

    bool is_strict() const { return rule->relation == Comparison::Relation::less; }
};

/// What the rules ask of one field.
struct FieldRules {
    Interval hull = {};                          ///< Its values in all inputs.
    std::vector<Bound> bounds = {};              ///< Those that the hull does not say all about.
    std::vector<const Comparison*> others = {};  ///< All else that it has a part in, also through a sum.
    const Comparison* congruence = nullptr;      ///< As in n % 2 == 0.
    const Source* source = nullptr;              ///< Some rule to blame.
    bool is_size = false;                        ///< How large the input is depends on it.
    bool is_free = false;                        ///< An integer token that may be anything in its hull.
    bool is_steady = false;                      ///< An integer token that has one range in all rows of its loop.
    Id length = kNone;                           ///< For a word, this field measures its length.
    Id decimals = kNone;                         ///< For a decimal, this field counts its digits after the point.
    std::optional<WordMaker> words = {};
    std::optional<std::size_t> word_count = {};
};

/// A format, arranged for finding values that meet it.
class Constraints {
public:
    /// Throws Unmet if the rules contradict each other plainly.
    explicit Constraints(Format given);
    Constraints(const Constraints&) = delete;
    Constraints& operator=(const Constraints&) = delete;

    const Format& format() const { return format_; }
    const FieldRules& operator[](Id field) const { return fields_[field]; }

private:
    void start_hull(Id field);
    void attach(const Comparison& rule, bool is_conditional);
    void attach_through_sum(const Comparison& rule, Id sum);
    bool always_has_rows(Id scope, const Expression& field) const;
    void settle_hulls();
    void mark_size(Id field);
    void mark_sizes();
    bool has_only_outer_bounds(Id field) const;
    bool is_free(Id field) const;

    Format format_;
    std::vector<FieldRules> fields_;
    std::deque<Comparison> rules_;  ///< The format's, and those that follow from its layout and properties.
};

}  // namespace judge::input
