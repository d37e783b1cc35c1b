#pragma once

#include <vector>

#include "input/core/checker.h"
#include "input/drawing/constraints.h"

namespace judge::input {

/// Tells which values are still possible, while an input is drawn or before. It works on intervals, so it may allow
/// too much; the checker has the last word.
class Estimator {
public:
    /// Without a checker, nothing is known yet.
    explicit Estimator(const Constraints& constraints, const Checker* checker = nullptr);

    /// Where the drawing is in a list or repeat.
    struct Progress {
        bool is_open = false;
        std::size_t count = 0;
        std::size_t position = 0;
    };
    const Progress& progress(Id scope) const { return progress_[scope]; }
    void open(Id scope, std::size_t count);
    void begin_row(Id scope, std::size_t position);
    /// The same where no field of the row bears on another.
    void move_to(Id scope, std::size_t position) { progress_[scope].position = position; }
    void close(Id scope);
    /// Whether the checker's current value of the field is meant.
    void set_known(Id field, bool is_known) { known_[field] = is_known ? 1 : 0; }

    Interval range(const Expression& expression, Id scope, int depth = kDepth);
    Interval count_range(Id loop) { return range(format_.count_of(loop), format_.scopes[loop].parent); }
    Interval range_of(Id field, int depth = kDepth);
    /// Of a field that is not known, by its hull and bounds.
    Interval bounded_range(Id field, int depth = kDepth);

    bool may_hold(const Comparison& rule);
    /// Whether the field's other rules may hold if it is in that interval.
    bool allows(Id field, const Interval& values);
    /// The span without the ends that those rule out.
    Span narrowed(Id field, Span span, int digits);

    /// The most bytes that a row of `scope` takes if `field` has that value and no size that is open exceeds `cap`.
    Integer bytes_if(Id scope, Id field, Integer value, Integer cap);

    /// The rule that last left a field no value.
    Source obstacle() const { return obstacle_ != nullptr ? *obstacle_ : Source(); }
    void blame(const Source* rule) { obstacle_ = rule != nullptr ? rule : obstacle_; }

    /// Past the allowance it throws Unmet. Work is counted and not timed, so that a seed's input never depends on
    /// the machine.
    void spend(std::size_t steps = 1) {
        steps_ += steps;
        if (steps_ > allowance_) throw Unmet{obstacle()};
    }
    void allow_steps(std::size_t steps) { allowance_ = steps; }
    std::size_t steps() const { return steps_; }

    /// The rows that are left of a sum are taken to be like the current one, which spreads a limit evenly.
    bool spreads_evenly = false;
    Integer size_cap = kHuge;  ///< For sizes that are not known.

private:
    /// How many bounds are followed in a chain such as a <= b <= c <= n.
    static constexpr int kDepth = 4;

    Interval sum_range(Id sum, int depth);
    Interval term_range(Id sum, int depth);
    Integer bytes_of_row(Id scope);

    const Constraints& constraints_;
    const Format& format_;
    const Checker* checker_;
    std::vector<char> known_;
    std::vector<char> visiting_;
    std::vector<Progress> progress_;
    std::vector<Interval> terms_;   ///< For a sum under way, what any of its rows may add.
    std::vector<Interval> limits_;  ///< By field, while bytes are estimated.
    Id assumed_ = kNone;
    Interval assumed_values_;
    const Source* obstacle_ = nullptr;
    std::size_t steps_ = 0;
    std::size_t allowance_ = kNone;
};

}  // namespace judge::input
