#include "shrink/shrink.h"

#include <unordered_set>
#include <utility>

#include "shrink/inference.h"
#include "shrink/specimen.h"

namespace judge {
namespace {

/// Coarse steps everywhere come before fine steps anywhere, so that time is well spent if it runs out.
bool reduce(Specimen& specimen) {
    for (const std::size_t effort : {16U, 256U, 1U << 30}) {
        for (std::size_t before = -1UL; std::exchange(before, specimen.improvements()) != specimen.improvements();) {
            remove_pieces(specimen, effort);
            if (specimen.improvements() == before) lower_values(specimen, effort);
        }
    }
    return specimen.improvements() > 0;
}

void shrink_while_there_is_time(std::string& text, const Oracle& oracle) {
    std::unordered_set<std::size_t> tried;
    const auto reduce_as = [&](Shape shape, bool keeps_spacing = false) {
        Specimen specimen(text, std::move(shape), oracle, tried, keeps_spacing);
        return reduce(specimen);
    };
    if (std::string tidy = tidied(text); tidy == text || oracle.still_fails(tidy)) {
        text = std::move(tidy);
    } else {
        reduce_as(infer_shape(Sheet(text), Guess::careful), true);
        return;
    }
    // The shape is guessed from the large input, where little is chance, and then held on to.
    reduce_as(infer_shape(Sheet(text), Guess::careful));
    // Where a wrong guess costs only time, others are worth trying.
    for (bool improved = oracle.validates; improved;) {
        improved = reduce_as(infer_shape(Sheet(text), Guess::bold));
        Specimen formless(text, formless_shape(), oracle, tried, false);
        remove_with_any_number(formless);
        improved = reduce(formless) || improved;
    }
}

}  // namespace

bool shrink(std::string& text, const Oracle& oracle) {
    try {
        shrink_while_there_is_time(text, oracle);
        return true;
    } catch (const Specimen::OutOfTime&) {
        return false;
    }
}

}  // namespace judge
