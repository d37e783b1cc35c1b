#include "stress/input_generator.h"

#include <fmt/ranges.h>

#include "base/paths.h"
#include "base/text.h"

namespace judge {
namespace {

std::vector<fs::path> unplanned_generators(const Toolchain& toolchain, const Problem& problem) {
    std::vector<fs::path> programs = list_folder(problem.folder / "generators");
    std::erase_if(programs, [&](const fs::path& path) { return language_of(path, toolchain.languages()) == nullptr; });
    return programs;
}

}  // namespace

bool has_generators(const Toolchain& toolchain, const Problem& problem) {
    return problem.generated_settings || !unplanned_generators(toolchain, problem).empty();
}

InputGenerator::InputGenerator(Toolchain& toolchain, const Problem& problem, const fs::path& generator) {
    if (generator.empty() && fs::exists(problem.folder / kPlanFile)) {
        plan_ = load_plan(problem.folder);
    } else {
        for (const fs::path& program :
             generator.empty() ? unplanned_generators(toolchain, problem) : std::vector{generator}) {
            plan_.cases.push_back({"", 0, plan_.series.size()});
            plan_.series.push_back({.name = "", .generator = program, .arguments = {}});
        }
    }
    if (plan_.cases.empty())
        throw Error(
            "there is no generator: give --generator, a program that prints an input for the seed in its first "
            "argument");
    for (const Series& series : plan_.series)
        generators_.try_emplace(series.generator, toolchain, problem, series.generator, "generator");
}

const Series& InputGenerator::series_for(std::uint32_t seed) const {
    const std::size_t drawn = plan_.series.size() == 1 ? 0 : seed_from(std::to_string(seed));
    return plan_.series[plan_.cases[drawn % plan_.cases.size()].series];
}

std::optional<std::string> InputGenerator::make(Worker& worker, std::uint32_t seed, std::string& input) const {
    const Series& series = series_for(seed);
    input.clear();
    auto failure = generators_.at(series.generator)
                       .run(worker, Words{std::to_string(seed)} + series.arguments, -1,
                            collecting_into(input, "a generated input"));
    if (contains(input, "\r\n")) input = replace_all(input, "\r\n", "\n");
    return failure;
}

std::string InputGenerator::command_for(std::uint32_t seed) const {
    const Series& series = series_for(seed);
    return joined(Words{series.generator.filename(), std::to_string(seed)} + series.arguments, " ");
}

}  // namespace judge
