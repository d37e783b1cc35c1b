#include "stress/layout_choice.h"

#include <set>

#include "input/generator.h"

namespace judge {
namespace {

/// Up to `count` with other sizes than the samples have. Their values stay close to the samples', so that only the
/// layout can be at fault.
Strings resized_inputs(input::Draft draft, const Strings& samples, std::size_t count) try {
    constexpr std::uint64_t kSeeds = 100;
    for (input::RangeGuess& range : draft.guesses.ranges) {
        if (!range.is_size && range.limit.empty()) range.near = range.close;
    }
    const input::Generator generator(draft.format(input::Closeness::near));
    const auto size_of = [](const std::string& input) {
        return std::pair(std::ranges::count(input, '\n'), std::ranges::count(input, ' '));
    };
    std::set<std::pair<long, long>> sizes;
    for (const std::string& sample : samples) sizes.insert(size_of(input::tidied(sample)));
    Strings inputs;
    for (std::uint64_t seed = 0; seed < kSeeds && inputs.size() < count; ++seed) {
        std::string input = generator.make(seed);
        if (sizes.insert(size_of(input)).second) inputs.push_back(std::move(input));
    }
    return inputs;
} catch (const Error&) {
    return {};
}

}  // namespace

std::optional<input::Draft> better_layout(const input::Draft& likeliest, const Strings& samples,
                                          const std::function<bool(const std::string&)>& is_right) {
    constexpr std::size_t kInputs = 5;
    constexpr std::size_t kRivals = 8;
    const auto is_wrong = std::not_fn(is_right);
    if (!likeliest.is_understood || std::ranges::count_if(resized_inputs(likeliest, samples, kInputs), is_wrong) < 2)
        return std::nullopt;
    Strings ruled_out{likeliest.any_tokens.value().text()};
    for (std::size_t tried = 0; tried < kRivals; ++tried) {
        input::Draft rival =
            input::draft_format({samples.begin(), samples.end()},
                                tried % 2 == 0 ? input::Reading::bold : input::Reading::careful, ruled_out);
        const Strings inputs = rival.is_understood ? resized_inputs(rival, samples, 2 * kInputs) : Strings();
        if (inputs.size() >= kInputs && std::ranges::none_of(inputs, is_wrong)) return rival;
        if (rival.any_tokens) ruled_out.push_back(rival.any_tokens->text());
    }
    return std::nullopt;
}

}  // namespace judge
