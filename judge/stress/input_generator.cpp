#include "stress/input_generator.h"

#include "base/paths.h"

namespace judge {

std::vector<Series> series_to_draw_on(const Toolchain& toolchain, const Problem& problem,
                                      const std::string& generator) {
    if (!generator.empty()) return {{"", existing_program(generator, "generator"), {}}};
    if (problem.recipe) return problem.recipe->series;
    std::vector<Series> series;
    for (const fs::path& program : list_folder(problem.origin.folder / "generators")) {
        // Cases are planned in the order of their names, which keeps that of the files.
        if (language_of(program, toolchain.languages()) != nullptr)
            series.push_back({fmt::format("{:06}", series.size()), program, {}});
    }
    return series;
}

InputGenerator::InputGenerator(Toolchain& toolchain, const Problem& problem, std::vector<Series> series)
    : series_(std::move(series)), cases_(planned_cases(series_)) {
    if (series_.empty()) {
        throw Error(
            "there is no generator: give --generator, a program that prints an input for the seed in its first "
            "argument");
    }
    for (const Series& one : series_) {
        if (!generators_.contains(one.generator))
            generators_.emplace(one.generator, DataProducer::generator(toolchain, problem, one.generator));
    }
}

const Series& InputGenerator::series_for(std::uint32_t seed) const {
    const std::size_t drawn = series_.size() == 1 ? 0 : seed_from(std::to_string(seed));
    return *cases_[drawn % cases_.size()].series;
}

std::optional<std::string> InputGenerator::make(Worker& worker, std::uint32_t seed, std::string& input) const {
    const Series& series = series_for(seed);
    auto failure = generators_.at(series.generator)
                       .run(worker, Strings{std::to_string(seed)} + series.arguments, "",
                            collecting_into(input, "a generated input"));
    if (contains(input, "\r\n")) input = replace_all(input, "\r\n", "\n");
    return failure;
}

std::string InputGenerator::command_for(std::uint32_t seed) const {
    const Series& series = series_for(seed);
    return joined(Strings{series.generator.filename(), std::to_string(seed)} + series.arguments, " ");
}

}  // namespace judge
