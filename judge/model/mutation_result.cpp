#include "model/mutation_result.h"

#include <algorithm>

namespace judge {

std::size_t MutationResult::count(MutantStatus status) const {
    return static_cast<std::size_t>(std::ranges::count(mutants, status, &Mutant::status));
}

std::vector<std::vector<const Mutant*>> MutationResult::holes_by_input() const {
    std::vector<std::vector<const Mutant*>> sets;
    for (const Mutant& mutant : mutants) {
        if (!mutant.proof) continue;
        const auto same = std::ranges::find(sets, mutant.proof->text_case.input,
                                            [](const auto& holes) { return holes.front()->proof->text_case.input; });
        (same == sets.end() ? sets.emplace_back() : *same).push_back(&mutant);
    }
    return sets;
}

}  // namespace judge
