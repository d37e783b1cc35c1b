#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "stress/input_tester.h"

namespace judge {

/// The one that is `given` with its arguments, else that of the problem's judge.yaml. May be empty.
GeneratorCall chosen_generator(const Problem& problem, const std::string& given);

/// With no chosen generator, the series of the problem's recipe, or else one for each source in its generators/ folder.
/// There may be none. If `named` is a group or a case of a package, only its own series count, provided it has any.
std::vector<Series> series_to_draw_on(const Toolchain& toolchain, const Problem& problem, const std::string& generator,
                                      const fs::path& named = {});

/// That there is no series to draw on, and what to do about it.
std::string advice_on_generator(const Problem& problem);

/// Makes an input from a seed, and from nothing else. It draws on each series as often as its count says.
class InputGenerator {
public:
    /// An Error if there is no series.
    InputGenerator(Toolchain& toolchain, const Problem& problem, std::vector<Series> series);
    InputGenerator(const InputGenerator&) = delete;
    InputGenerator& operator=(const InputGenerator&) = delete;

    /// Returns what went wrong with the generator, or nothing.
    std::optional<std::string> make(Worker& worker, std::uint32_t seed, std::string& input) const;

    /// The generator's command for that seed, as in "shuffles.cpp 17 rounds=1".
    std::string command_for(std::uint32_t seed) const;

private:
    const Series& series_for(std::uint32_t seed) const;

    std::vector<Series> series_;
    std::vector<const Series*> draws_;  ///< One for each of their cases, by its name.
    std::map<fs::path, DataProducer> generators_;
};

/// Seeds stay below 2^31, so that any generator can read them.
constexpr std::uint32_t kLargestSeed = 0x7FFF'FFFF;

constexpr std::uint32_t seed_of_round(std::uint32_t first, std::size_t round) {
    return static_cast<std::uint32_t>((first + round) & kLargestSeed);
}

}  // namespace judge
