#include "stress/inputs.h"

#include <fmt/ranges.h>

#include "base/text.h"

namespace judge {

InputSource::InputSource(Toolchain& toolchain, const Problem& problem, const fs::path& generator) {
    if (!generator.empty()) {
        plan_ = {{{.name = "", .generator = generator, .arguments = {}}}, {{"", 0, 0}}};
    } else if (fs::exists(problem.folder / kPlanFile)) {
        plan_ = load_plan(problem.folder);
    }
    if (plan_.cases.empty())
        throw Error(
            "there is no generator: give --generator, a program that prints an input for the seed in its first "
            "argument");
    for (const Series& series : plan_.series)
        generators_.try_emplace(series.generator, toolchain, problem, series.generator, "generator");
}

const Series& InputSource::series_for(std::uint32_t seed) const {
    const std::size_t drawn = plan_.series.size() == 1 ? 0 : seed_from(std::to_string(seed));
    return plan_.series[plan_.cases[drawn % plan_.cases.size()].series];
}

std::optional<std::string> InputSource::make(Worker& worker, std::uint32_t seed, std::string& input) const {
    const Series& series = series_for(seed);
    input.clear();
    auto failure = generators_.at(series.generator)
                       .run(worker, Words{std::to_string(seed)} + series.arguments, -1,
                            collecting_into(input, "a generated input"));
    if (contains(input, "\r\n")) input = replace_all(input, "\r\n", "\n");
    return failure;
}

std::string InputSource::command_for(std::uint32_t seed) const {
    const Series& series = series_for(seed);
    return fmt::format("{}",
                       fmt::join(Words{series.generator.filename(), std::to_string(seed)} + series.arguments, " "));
}

}  // namespace judge
