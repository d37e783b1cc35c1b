#include "jobs/stress/inputs/sample_inputs.h"

#include <utility>

#include "jobs/stress/inputs/variation.h"

namespace judge {

using input::Confidence;

SampleInputs::SampleInputs(input::Draft draft, const Strings& samples, std::uint32_t first_seed, bool has_validator)
    : draft_(std::move(draft)),
      levels_(levels_of(draft_, samples, has_validator)),
      traits_(draft_, samples, usual_inputs(levels_.front())),
      first_seed_(first_seed) {}

std::vector<SampleInputs::Level> SampleInputs::levels_of(const input::Draft& draft, const Strings& samples,
                                                         bool has_validator) {
    std::vector<Level> levels;
    for (const Confidence confidence : {Confidence::possible, Confidence::likely, Confidence::strong}) {
        Level& level = levels.emplace_back(Level{draft.format(confidence), confidence});
        for (const std::string& sample : samples) {
            const std::string text = draft.is_understood ? input::tidied(sample) : sample;
            if (std::optional<input::ParsedInput> parsed = level.format.parse(text, {input::Spacing::any}))
                level.samples.push_back(std::move(*parsed));
        }
        if (level.samples.empty()) throw Error("the samples do not fit the format that was inferred from them");
        try {
            if (draft.is_understood) level.generator.emplace(level.format).make(0);
        } catch (const Error&) {
            level.generator.reset();  // Its guesses are hard to meet all at once, but the samples meet them.
        }
    }
    if (has_validator) levels.back().confidence = Confidence::certain;
    return levels;
}

Strings SampleInputs::usual_inputs(const Level& level) {
    constexpr std::size_t kInputs = 300;
    constexpr std::size_t kMostBytes = 1'000'000;
    Strings inputs;
    try {
        for (std::size_t bytes = 0; level.generator && inputs.size() < kInputs && bytes < kMostBytes;)
            bytes += inputs.emplace_back(level.generator->make(inputs.size())).size();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): those so far will do.
    }
    return inputs;
}

SampleInputs::Choice SampleInputs::choice_for(std::uint32_t seed) const {
    // The round at which each stage ends.
    constexpr std::uint32_t kOtherRows = 10;
    constexpr std::uint32_t kOtherValues = 30;
    constexpr std::uint32_t kClose = 60;
    constexpr std::uint32_t kNear = 120;
    const std::uint32_t round = (seed - first_seed_) & kLargestSeed;
    if (round < kOtherValues) return {0, round < kOtherRows ? Way::other_rows : Way::other_values};
    std::size_t level = std::min<std::size_t>(round < kClose ? 0 : round < kNear ? 1 : 2, farthest_level_);
    // Later too, every third round is a step closer.
    if (level > 0 && round % 3 == 0) --level;
    return {level, !levels_[level].generator || round % 5 == 0 ? Way::other_values : Way::drawn};
}

bool SampleInputs::fits(const Level& level, const std::string& input) const {
    return !level.format.misfit_of(input, {input::Spacing::any}) && traits_.lacking_in(input, level.confidence).empty();
}

std::optional<std::string> SampleInputs::with_traits(const Level& level, std::string input) const {
    input = traits_.mended(std::move(input), level.confidence);
    return fits(level, input) ? std::optional(std::move(input)) : std::nullopt;
}

std::optional<std::string> SampleInputs::drawn(const Level& level, std::uint32_t seed) const try {
    constexpr std::uint64_t kTries = 20;
    for (std::uint64_t tried = 0; tried < kTries; ++tried) {
        if (auto input = with_traits(level, level.generator.value().make(seed + (tried << 32U)))) return input;
    }
    return std::nullopt;
} catch (const Error&) {
    return std::nullopt;
}

MadeInput SampleInputs::make(Worker& /*worker*/, std::uint32_t seed) const {
    const Choice choice = choice_for(seed);
    const Level& level = levels_[choice.level];
    if (auto input = choice.way == Way::drawn ? drawn(level, seed) : std::nullopt) return {std::move(*input)};
    return {varied_sample(level.samples, seed, choice.way != Way::other_rows,
                          [&](std::string changed) { return with_traits(level, std::move(changed)); })};
}

std::string SampleInputs::command_for(std::uint32_t seed) const {
    const auto [place, way] = choice_for(seed);
    return way == Way::drawn && drawn(levels_[place], seed) ? "the inferred format" : "a sample with a few changes";
}

bool SampleInputs::is_small(std::uint32_t seed) const {
    const auto [place, way] = choice_for(seed);
    return way != Way::drawn || levels_[place].generator.value().is_small(seed);
}

Strings SampleInputs::broken_by(const std::string& input) const {
    Strings broken;
    for (const std::size_t place : draft_.rules_broken_by(input)) {
        const input::Guess& guess = draft_.guesses.rules[place];
        if (guess.confidence == Confidence::likely) broken.push_back(guess.rule);
    }
    return broken + traits_.lacking_in(input, Confidence::likely);
}

std::size_t SampleInputs::level_of(const std::string& input) const {
    std::size_t place = 0;
    while (place + 1 < levels_.size() && !fits(levels_[place], input)) ++place;
    return place;
}

std::optional<SampleInputs> SampleInputs::closer_than(const std::string& input, std::uint32_t first_seed) const {
    const std::size_t place = level_of(input);
    if (place == 0) return std::nullopt;
    SampleInputs closer = *this;
    closer.first_seed_ = first_seed;
    closer.farthest_level_ = place - 1;
    return closer;
}

ShrinkGuide SampleInputs::guide_for(std::uint32_t seed, const std::string& input) const {
    input::Draft kept = draft_;
    for (input::Guess& guess : kept.guesses.rules) guess.confidence = Confidence::certain;
    for (const std::size_t place : draft_.rules_broken_by(input))
        kept.guesses.rules[place].confidence = Confidence::possible;
    const input::FormatFile near = kept.format(Confidence::likely);
    const auto has_same_traits = [this,
                                  lacking = traits_.lacking_in(input, Confidence::possible)](const std::string& other) {
        return std::ranges::all_of(traits_.lacking_in(other, Confidence::possible),
                                   [&](const std::string& trait) { return std::ranges::count(lacking, trait) > 0; });
    };
    return {.format = near.misfit_of(input, {input::Spacing::any}) ? kept.format(Confidence::strong) : near,
            .lowers_rows = choice_for(seed).way == Way::drawn,
            .is_plausible = has_same_traits};
}

}  // namespace judge
