#pragma once

#include <optional>
#include <vector>

#include "input/draft.h"
#include "input/generator.h"
#include "stress/input_generator.h"

namespace judge {

/// Inputs from a format that was inferred. Those of the first rounds stay close to the samples, and later ones go
/// further, so that the first failure is the one most likely to be legal. Some are samples with a few values changed.
class SampleInputs final : public SeededInputs {
public:
    SampleInputs(const input::Draft& draft, const Strings& samples, std::uint32_t first_seed);

    std::optional<std::string> make(Worker& worker, std::uint32_t seed, std::string& input) const override;
    std::string command_for(std::uint32_t seed) const override;
    Maker maker_of(std::uint32_t /*seed*/) const override { return Maker::guess; }
    bool is_modest(std::uint32_t seed) const override;

    /// What shrinking that seed's input should keep to, so that it gets no less likely to be legal.
    ShrinkGuide guide_for(std::uint32_t seed, const std::string& input) const;

private:
    struct Level {
        input::FormatFile format;
        std::vector<input::ParsedInput> samples = {};
        std::optional<input::Generator> generator = {};
    };
    enum class Way { other_rows, other_values, drawn };
    struct Choice {
        std::size_t level;
        Way way;
    };
    Choice choice_for(std::uint32_t seed) const;

    input::Draft draft_;
    std::vector<Level> levels_;  ///< By closeness.
    std::uint32_t first_seed_;
};

}  // namespace judge
