#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "input/generator.h"
#include "input/traits.h"
#include "jobs/stress/inputs/input_generator.h"

namespace judge {

/// Inputs from a format that was inferred. Those of the first rounds stay close to the samples, and later ones go
/// further, so that the first failure is the one most likely to be legal. Some are samples with a few values changed.
class SampleInputs final : public SeededInputs {
public:
    /// With a validator, the farthest inputs need have none of the samples' traits.
    SampleInputs(input::Draft draft, const Strings& samples, std::uint32_t first_seed, bool has_validator);

    MadeInput make(Worker& worker, std::uint32_t seed) const override;
    std::string command_for(std::uint32_t seed) const override;
    Maker maker_of(std::uint32_t /*seed*/) const override { return Maker::guess; }
    bool is_small(std::uint32_t seed) const override;

    /// The traits that all its inputs have.
    Strings traits_kept() const { return traits_.kept(levels_.back().confidence); }
    /// Lists the guesses and traits that this input breaks, leaving out those that may well be chance.
    Strings broken_by(const std::string& input) const;

    /// Returns inputs that start at `first_seed` and stay closer to the samples than this one does, if any can.
    std::optional<SampleInputs> closer_than(const std::string& input, std::uint32_t first_seed) const;

    /// Says what shrinking that seed's input should keep to, so that it gets no less likely to be legal.
    ShrinkGuide guide_for(std::uint32_t seed, const std::string& input) const;

private:
    struct Level {
        input::FormatFile format;
        input::Confidence confidence;  ///< It decides which traits the inputs keep.
        std::vector<input::ParsedInput> samples = {};
        std::optional<input::Generator> generator = {};
    };
    enum class Way { other_rows, other_values, drawn };
    struct Choice {
        std::size_t level;
        Way way;
    };

    static std::vector<Level> levels_of(const input::Draft& draft, const Strings& samples, bool has_validator);
    static Strings usual_inputs(const Level& level);
    Choice choice_for(std::uint32_t seed) const;
    bool fits(const Level& level, const std::string& input) const;
    /// Mends the input so that it has the level's traits. It returns nothing if that fails.
    std::optional<std::string> with_traits(const Level& level, std::string input) const;
    std::optional<std::string> drawn(const Level& level, std::uint32_t seed) const;
    /// Returns the closest level that the input fits.
    std::size_t level_of(const std::string& input) const;

    input::Draft draft_;
    std::vector<Level> levels_;  ///< The closest to the samples comes first.
    input::Traits traits_;
    std::uint32_t first_seed_;
    std::size_t farthest_level_ = levels_.size() - 1;
};

}  // namespace judge
