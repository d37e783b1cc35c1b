#pragma once

#include "jobs/stress/inputs/input_generator.h"

namespace judge {

/// Takes the inputs of even rounds from one source, and those of odd rounds from another. Each sees consecutive seeds,
/// as it would alone.
class InputsInTurns final : public SeededInputs {
public:
    InputsInTurns(const SeededInputs& even, const SeededInputs& odd, std::uint32_t first_seed)
        : even_(even), odd_(odd), first_seed_(first_seed) {}

    const SeededInputs& source_of(std::uint32_t seed) const {
        return round_of(first_seed_, seed) % 2 == 0 ? even_ : odd_;
    }
    std::uint32_t seed_in_source(std::uint32_t seed) const {
        return seed_of_round(first_seed_, round_of(first_seed_, seed) / 2);
    }

    MadeInput make(Worker& worker, std::uint32_t seed) const override {
        return source_of(seed).make(worker, seed_in_source(seed));
    }
    std::string command_for(std::uint32_t seed) const override {
        return source_of(seed).command_for(seed_in_source(seed));
    }
    Maker maker_of(std::uint32_t seed) const override { return source_of(seed).maker_of(seed_in_source(seed)); }
    Scale scale_of(std::uint32_t seed) const override { return source_of(seed).scale_of(seed_in_source(seed)); }
    /// This is asked only of inputs at the bounds, which only a format makes.
    bool are_surely_legal() const override { return even_.are_surely_legal() || odd_.are_surely_legal(); }

private:
    const SeededInputs& even_;
    const SeededInputs& odd_;
    std::uint32_t first_seed_;
};

}  // namespace judge
