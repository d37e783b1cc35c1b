#include "stress/sample_inputs.h"

#include "input/variation.h"

namespace judge {

using input::Closeness;

SampleInputs::SampleInputs(const input::Draft& draft, const Strings& samples, std::uint32_t first_seed)
    : first_seed_(first_seed) {
    for (const Closeness closeness : {Closeness::close, Closeness::near, Closeness::widest}) {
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
    const std::uint32_t kCloseRounds = getenv("CR") ? atoi(getenv("CR")) : 60;
    const std::uint32_t kNearRounds = getenv("NR") ? atoi(getenv("NR")) : 200;
    const std::uint32_t round = (seed - first_seed_) & kLargestSeed;
    const std::size_t widest = round < kCloseRounds ? 0 : round < kNearRounds ? 1 : 2;
    // Even then, every third round is a step closer.
    const Level& level = levels_[widest - (widest > 0 && round % 3 == 0 ? 1 : 0)];
    return {level, !level.generator || round % 4 == 0};
}

std::optional<std::string> SampleInputs::make(Worker& /*worker*/, std::uint32_t seed, std::string& input) const {
    const auto [level, varies_sample] = choice_for(seed);
    try {
        input = varies_sample ? varied_sample(level.samples, seed) : level.generator->make(seed);
    } catch (const Error&) {
        input = varied_sample(level.samples, seed);
    }
    return std::nullopt;
}

std::string SampleInputs::command_for(std::uint32_t seed) const {
    return choice_for(seed).varies_sample ? "a sample with some values changed" : "the inferred format";
}

bool SampleInputs::is_modest(std::uint32_t seed) const {
    const auto [level, varies_sample] = choice_for(seed);
    return varies_sample || level.generator->is_modest(seed);
}

input::FormatFile SampleInputs::format_to_keep(const std::string& input) const {
    if (getenv("SC") && !levels_[0].format.misfit_of(input, {input::Spacing::any})) return levels_[0].format;
    const input::FormatFile& near = levels_[1].format;
    return near.misfit_of(input, {input::Spacing::any}) ? levels_[2].format : near;
}

}  // namespace judge
