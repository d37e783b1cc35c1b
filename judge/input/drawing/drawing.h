#pragma once

#include <string>
#include <vector>

#include "base/interrupt.h"
#include "input/drawing/estimator.h"
#include "input/drawing/style.h"

namespace judge::input {

/// What is drawn has less than so many bytes.
constexpr std::size_t kLargestDrawn = std::size_t{64} << 20U;

/// One attempt at an input: what has been written of it, and what is known.
struct Drawing {
    Drawing(const Constraints& of, const Style& in_style, kit::Random& from)
        : constraints(of), format(of.format()), style(in_style), random(from) {}
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;

    const Constraints& constraints;
    const Format& format;
    const Style& style;
    kit::Random& random;
    ParsedInput input{format, ""};
    Checker checker{input, true};
    Estimator estimator{constraints, &checker};

    std::vector<Manner> manners = std::vector<Manner>(format.fields.size());
    /// By scope: how many bytes a row may take.
    std::vector<Integer> shares = std::vector<Integer>(format.scopes.size(), style.bytes);
    std::size_t tries = 0;     ///< How often the row in hand has failed.
    bool is_dead_end = false;  ///< The token in hand has no value left, so another try at it is of no use.
    std::size_t steps_allowed = 0;

    /// Work in proportion to the output is allowed, and little more. `ahead` is for values that are about to be drawn
    /// at one go.
    void allow_more_steps(std::size_t ahead = 0) {
        constexpr std::size_t kStepsAnyway = 1'000'000;
        constexpr std::size_t kStepsForByte = 300;
        if (input.text.size() + ahead >= kLargestDrawn) throw Unmet();
        throw_if_interrupted();
        steps_allowed = std::max(steps_allowed, kStepsAnyway + kStepsForByte * input.text.size() + 3 * ahead);
        estimator.allow_steps(steps_allowed);
    }

    /// The list or repeat that a field's values are arranged in.
    const Estimator::Progress& progress_of(Id field) const {
        const Id loop = format.loop_of(format.fields[field].scope);
        return estimator.progress(loop == kNone ? Format::kWhole : loop);
    }
};

}  // namespace judge::input
