#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "input/explorer.h"
#include "jobs/stress/input_tester.h"

namespace judge {

/// Returns the generator that is `given` with its arguments, else that of the problem's judge.yaml. It may be empty.
GeneratorCall chosen_generator(const Problem& problem, const std::string& given);

/// With no chosen generator, these are the series of the problem's recipe, or else one for each source in its
/// generators/ folder, or else its format. There may be none. If `named` is a group or a case of a package, only its
/// own series count, provided it has any.
std::vector<Series> series_to_draw_on(const Toolchain& toolchain, const Problem& problem, const std::string& generator,
                                      const fs::path& named = {});

/// Whether `generator` or the problem names one. Its input.format does not count.
bool has_generator(const Toolchain& toolchain, const Problem& problem, const std::string& generator);

/// Says that there is no series to draw on, and what to do about it.
std::string advice_on_generator(const Problem& problem);

struct MadeInput {
    std::string text;
    std::optional<std::string> fault = {};  ///< What went wrong, if the generator did not end well.
};

/// Makes an input from a seed, and from nothing else. Each way to draw inputs implements this, and choice.cpp
/// chooses among them.
class SeededInputs {
public:
    /// What makes a seed's input, and so how far that can be trusted to be legal.
    enum class Maker { program, format, guess };
    using Scale = input::Explorer::Scale;

    virtual ~SeededInputs() = default;

    virtual MadeInput make(Worker& worker, std::uint32_t seed) const = 0;
    /// Says where that seed's input comes from, as in "shuffles.cpp 17 rounds=1".
    virtual std::string command_for(std::uint32_t seed) const = 0;
    virtual Maker maker_of(std::uint32_t seed) const = 0;
    virtual Scale scale_of(std::uint32_t seed) const = 0;
    /// Whether the inputs keep rules that are all known, so that a failure counts even if the reference cannot follow.
    virtual bool are_surely_legal() const { return false; }
    /// Returns the format, if that is the only generator.
    virtual std::optional<input::FormatFile> only_format() const { return std::nullopt; }
};

/// It draws on each series as often as its count says.
class InputGenerator final : public SeededInputs {
public:
    /// It is an Error if there is no series.
    InputGenerator(Toolchain& toolchain, const Problem& problem, std::vector<Series> series);
    InputGenerator(const InputGenerator&) = delete;
    InputGenerator& operator=(const InputGenerator&) = delete;

    MadeInput make(Worker& worker, std::uint32_t seed) const override;
    std::string command_for(std::uint32_t seed) const override;
    Maker maker_of(std::uint32_t seed) const override {
        return format_for(seed) != nullptr ? Maker::format : Maker::program;
    }
    Scale scale_of(std::uint32_t seed) const override;
    std::optional<input::FormatFile> only_format() const override;

private:
    /// Returns null if that seed's generator is a program.
    const input::Generator* format_for(std::uint32_t seed) const;
    const Series& series_for(std::uint32_t seed) const;

    std::vector<Series> series_;
    std::vector<const Series*> draws_;  ///< A series is here once for each of its cases, in the order of their names.
    std::map<fs::path, DataProducer> generators_;
};

/// Seeds stay below 2^31, so that any generator can read them.
constexpr std::uint32_t kLargestSeed = 0x7FFF'FFFF;

constexpr std::uint32_t seed_of_round(std::uint32_t first, std::size_t round) {
    return static_cast<std::uint32_t>((first + round) & kLargestSeed);
}

constexpr std::size_t round_of(std::uint32_t first, std::uint32_t seed) {
    return (seed - first) & kLargestSeed;
}

}  // namespace judge
