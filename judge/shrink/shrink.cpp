#include "shrink/shrink.h"

#include <unordered_set>
#include <utility>

#include "shrink/inference.h"
#include "shrink/shrink_state.h"

namespace judge {
namespace {

/// Coarse steps everywhere come before fine steps anywhere, so that time is well spent if it runs out.
bool reduce(ShrinkState& state) {
    for (const std::size_t effort : {16U, 256U, 1U << 30}) {
        for (std::size_t before = -1UL; std::exchange(before, state.improvements()) != state.improvements();) {
            remove_pieces(state, effort);
            if (state.improvements() == before) lower_values(state, effort);
        }
    }
    return state.improvements() > 0;
}

void shrink_while_there_is_time(std::string& text, const Oracle& oracle) {
    std::unordered_set<std::size_t> tried;
    const auto reduce_as = [&](Shape shape, bool keeps_spacing = false) {
        ShrinkState state(text, std::move(shape), oracle, tried, keeps_spacing);
        return reduce(state);
    };
    if (std::string tidy = tidied(text); tidy == text || oracle.still_fails(tidy)) {
        text = std::move(tidy);
    } else {
        reduce_as(infer_shape(TokenLines(text), Guess::careful), true);
        return;
    }
    // The shape is guessed from the large input, where little is chance, and then held on to.
    reduce_as(infer_shape(TokenLines(text), Guess::careful));
    // Where a wrong guess costs only time, others are worth trying.
    for (bool improved = oracle.validates; improved;) {
        improved = reduce_as(infer_shape(TokenLines(text), Guess::bold));
        ShrinkState formless(text, formless_shape(), oracle, tried, false);
        remove_with_any_number(formless);
        improved = reduce(formless) || improved;
    }
}

}  // namespace

bool shrink(std::string& text, const Oracle& oracle) {
    try {
        shrink_while_there_is_time(text, oracle);
        return true;
    } catch (const ShrinkState::OutOfTime&) {
        return false;
    }
}

}  // namespace judge
