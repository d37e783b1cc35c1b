#include "stress/sample_inputs.h"

#include "stress/variation.h"

namespace judge {

using input::Closeness;

SampleInputs::SampleInputs(const input::Draft& draft, const Strings& samples, std::uint32_t first_seed)
    : draft_(draft), first_seed_(first_seed) {
    for (const Closeness closeness : {Closeness::close, Closeness::near, Closeness::wide}) {
        Level& level = levels_.emplace_back(Level{draft.format(closeness)});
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
}

SampleInputs::Choice SampleInputs::choice_for(std::uint32_t seed) const {
    // The round at which each stage ends.
    constexpr std::uint32_t kOtherRows = 25;
    constexpr std::uint32_t kOtherValues = 60;
    constexpr std::uint32_t kClose = 110;
    constexpr std::uint32_t kNear = 260;
    const std::uint32_t round = (seed - first_seed_) & kLargestSeed;
    if (round < kOtherValues) return {0, round < kOtherRows ? Way::other_rows : Way::other_values};
    std::size_t level = round < kClose ? 0 : round < kNear ? 1 : 2;
    // Later too, every third round is a step closer.
    if (level > 0 && round % 3 == 0) --level;
    return {level, !levels_[level].generator || round % 5 == 0 ? Way::other_values : Way::drawn};
}

std::optional<std::string> SampleInputs::make(Worker& /*worker*/, std::uint32_t seed, std::string& input) const {
    const auto [place, way] = choice_for(seed);
    const Level& level = levels_[place];
    try {
        input = way == Way::drawn ? level.generator->make(seed)
                                  : varied_sample(level.samples, seed, way == Way::other_values);
    } catch (const Error&) {
        input = varied_sample(level.samples, seed, true);
    }
    return std::nullopt;
}

std::string SampleInputs::command_for(std::uint32_t seed) const {
    return choice_for(seed).way == Way::drawn ? "the inferred format" : "a sample with a few changes";
}

bool SampleInputs::is_modest(std::uint32_t seed) const {
    const auto [place, way] = choice_for(seed);
    return way != Way::drawn || levels_[place].generator->is_modest(seed);
}

ShrinkGuide SampleInputs::guide_for(std::uint32_t seed, const std::string& input) const {
    const input::FormatFile& near = levels_[1].format;
    const auto [place, way] = choice_for(seed);
    if (near.misfit_of(input, {input::Spacing::any})) return {levels_[2].format};
    if (place > 0) return {near};
    input::Draft kept = draft_;
    for (input::Guess& guess : kept.guesses.rules) guess.kept_until = Closeness::near;
    const input::FormatFile with_all_rules = kept.format(Closeness::near);
    return {.format = with_all_rules.misfit_of(input, {input::Spacing::any}) ? near : with_all_rules,
            .lowers_rows = way == Way::drawn};
}

}  // namespace judge
