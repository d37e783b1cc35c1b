#include "jobs/stress/inputs/layout_choice.h"

#include <set>

#include "input/generator.h"
#include "input/token_lines.h"

namespace judge {
namespace {

/// Makes up to `count` inputs with other sizes than the samples have. Their values stay close to the samples', so that
/// only the layout can be at fault.
Strings resized_inputs(input::Draft draft, const Strings& samples, std::size_t count) try {
    constexpr std::uint64_t kSeeds = 100;
    for (input::RangeGuess& range : draft.guesses.ranges) {
        if (!range.is_size && range.limit.empty()) range.likely = range.possible;
    }
    // Two numbers that are always equal are what leaves it open which of them is a count.
    std::erase_if(draft.guesses.rules, [](const input::Guess& guess) {
        return guess.confidence < input::Confidence::strong && contains(guess.rule, " == ");
    });
    const input::Generator generator(draft.format(input::Confidence::likely));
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

/// Each input is the sample with one of its first numbers raised by 1. It is too short if that number is a count.
Strings raised_inputs(const std::string& sample) {
    constexpr std::size_t kLines = 3;
    constexpr std::size_t kMostInputs = 8;
    const input::TokenLines lines(sample);
    Strings inputs;
    for (std::size_t line = 0; line < std::min(lines.size(), kLines); ++line) {
        for (const std::string_view token : lines[line]) {
            const std::optional<std::int64_t> number = input::integer_in(token);
            if (number && *number >= 0 && *number < std::ssize(sample) && inputs.size() < kMostInputs)
                inputs.push_back(input::edited(sample, {{token, std::to_string(*number + 1)}}));
        }
    }
    return inputs;
}

/// Each result has one more row than the input, at the end of one of its first runs of equally wide lines.
Strings lengthened_inputs(const std::string& input) {
    constexpr std::size_t kMostInputs = 4;
    const input::TokenLines lines(input);
    Strings inputs;
    for (std::size_t line = 1; line < lines.size() && inputs.size() < kMostInputs; ++line) {
        if (line + 1 < lines.size() && lines[line + 1].size() == lines[line].size()) continue;
        inputs.push_back(fmt::format("{}{}", lines.lines(0, line + 1), lines.lines(line, lines.size())));
    }
    return inputs;
}

input::LayoutEvidence evidence_from(const Strings& raised, const LayoutTest& test) {
    input::LayoutEvidence evidence;
    for (const std::string& input : raised) {
        const LayoutReply reply = test(input);
        if (reply == LayoutReply::accepted) evidence.fitting.push_back(input);
        if (reply != LayoutReply::too_short) continue;
        evidence.misfitting.push_back(input);
        Strings longer = lengthened_inputs(input);
        std::erase_if(longer, [&](const std::string& text) { return test(text) != LayoutReply::accepted; });
        // With several, it is open which rows the number counts.
        if (longer.size() == 1) evidence.fitting.push_back(longer.front());
    }
    return evidence;
}

}  // namespace

std::optional<input::Draft> better_layout(const input::Draft& likeliest, const Strings& samples,
                                          const LayoutTest& test) {
    constexpr std::size_t kInputs = 5;
    constexpr std::size_t kRivals = 8;
    if (!likeliest.is_understood) return std::nullopt;
    const Strings raised = raised_inputs(input::tidied(samples.front()));
    const auto has_missed_count = [&](const std::string& input) {
        return likeliest.has_layout(input) && test(input) == LayoutReply::too_short;
    };
    const auto is_wrong = [&](const std::string& input) { return test(input) != LayoutReply::accepted; };
    // One input may be refused for its values.
    if (std::ranges::none_of(raised, has_missed_count) &&
        std::ranges::count_if(resized_inputs(likeliest, samples, kInputs), is_wrong) < 2)
        return std::nullopt;

    input::LayoutEvidence evidence = evidence_from(raised, test);
    for (std::size_t tried = 0; tried < kRivals; ++tried) {
        const input::Reading reading = tried % 2 == 0 ? input::Reading::careful : input::Reading::bold;
        input::Draft rival = input::draft_format({samples.begin(), samples.end()}, reading, evidence);
        const Strings inputs = rival.is_understood ? resized_inputs(rival, samples, 2 * kInputs) : Strings();
        const auto wrong = std::ranges::find_if(inputs, is_wrong);
        if (wrong == inputs.end() && inputs.size() >= kInputs) return rival;
        if (wrong != inputs.end()) evidence.misfitting.push_back(*wrong);
    }
    return std::nullopt;
}

}  // namespace judge
