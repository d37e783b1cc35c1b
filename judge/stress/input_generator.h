#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "corpus/plan.h"
#include "stress/input_tester.h"

namespace judge {

/// Makes an input from a seed, and from nothing else.
class InputGenerator {
public:
    /// With no `generator`, it draws on the problem's plan, each series as often as the plan has it; or else on
    /// the sources in its generators/ folder.
    InputGenerator(Toolchain& toolchain, const Problem& problem, const fs::path& generator);

    /// Returns what went wrong with the generator, or nothing.
    std::optional<std::string> make(Worker& worker, std::uint32_t seed, std::string& input) const;

    /// The generator's command for that seed, as in "shuffles.cpp 17 rounds=1".
    std::string command_for(std::uint32_t seed) const;

private:
    const Series& series_for(std::uint32_t seed) const;

    Plan plan_;
    std::map<fs::path, DataProducer> generators_;
};

bool has_generators(const Toolchain& toolchain, const Problem& problem);

/// Seeds stay below 2^31, so that any generator can read them.
constexpr std::uint32_t kLargestSeed = 0x7FFF'FFFF;

constexpr std::uint32_t seed_of_round(std::uint32_t first, std::size_t round) {
    return static_cast<std::uint32_t>((first + round) & kLargestSeed);
}

}  // namespace judge
