#include "jobs/stress/inputs/input_generator.h"

#include <algorithm>
#include <iterator>

#include "base/paths.h"
#include "package/formats/formats.h"

namespace judge {

GeneratorCall chosen_generator(const Problem& problem, const std::string& given) {
    GeneratorCall call = given.empty() ? problem.programs.generator : generator_named(given, fs::current_path());
    if (call.generator.empty()) return call;
    if (!is_there(call.generator) && !call.arguments.empty() && is_there(call.arguments.front()))
        throw Error("the generator {} does not exist; name the source alone, as in {}", call.generator,
                    call.arguments.front());
    call.generator = existing_program(call.generator, "generator");
    return call;
}

std::vector<Series> series_to_draw_on(const Toolchain& toolchain, const Problem& problem, const std::string& generator,
                                      const fs::path& named) {
    if (const GeneratorCall call = chosen_generator(problem, generator); !call.generator.empty())
        return {{"", call.generator, call.arguments}};
    std::vector<Series> series;
    if (const std::optional<Recipe>& recipe = problem.recipe;
        recipe && (problem.is_package() || !recipe->series.empty())) {
        std::ranges::copy_if(recipe->series, std::back_inserter(series), [&](const Series& one) {
            const fs::path group = (recipe->folder / one.group).parent_path();
            return !named.empty() && group != recipe->folder / "secret" &&
                   (is_within(group, named) || is_within(named, group));
        });
        if (series.empty() || !is_within(named.parent_path(), recipe->folder / "secret")) series = recipe->series;
    } else {
        for (const fs::path& program : list_folder(problem.origin.folder / "generators")) {
            // Cases are planned in the order of their names, which keeps that of the files.
            if (language_of(program, toolchain.languages()) != nullptr || input::is_format_file(program))
                series.push_back({fmt::format("{:06}", series.size()), program, {}});
        }
    }
    if (const fs::path format = stored_format(problem); series.empty() && !format.empty()) series = {{"", format, {}}};
    return series;
}

bool has_generator(const Toolchain& toolchain, const Problem& problem, const std::string& generator) {
    if (!chosen_generator(problem, generator).generator.empty()) return true;
    const auto is_named = [&](const Series& series) { return series.generator != stored_format(problem); };
    return std::ranges::any_of(series_to_draw_on(toolchain, problem, ""), is_named);
}

std::string advice_on_generator(const Problem& problem) {
    const bool has_others = problem.recipe && problem.recipe->is_other_tools();
    return fmt::format(
        "there is no generator{}: write a gen.py beside the solution that prints an input for the seed in its first "
        "argument, or give --generator",
        has_others ? " that is known to take a seed" : "");
}

InputGenerator::InputGenerator(Toolchain& toolchain, const Problem& problem, std::vector<Series> series)
    : series_(std::move(series)) {
    if (series_.empty()) throw Error("{}", advice_on_generator(problem));
    std::map<std::string, const Series*> by_case;
    for (const Series& one : series_) {
        if (!generators_.contains(one.generator))
            generators_.emplace(one.generator, DataProducer::generator(toolchain, problem, one.generator));
        // A format that cannot be met is refused before the search, and not as a fault of some seed.
        if (const FormatGenerators* format = generators_.at(one.generator).format()) format->with_words(one.arguments);
        for (std::size_t number = 1; number <= one.count; ++number) by_case[one.name_of_case(number)] = &one;
    }
    for (const auto& [name, one] : by_case) draws_.push_back(one);
}

const Series& InputGenerator::series_for(std::uint32_t seed) const {
    const std::size_t drawn = series_.size() == 1 ? 0 : seed_from(std::to_string(seed));
    return *draws_[drawn % draws_.size()];
}

MadeInput InputGenerator::make(Worker& worker, std::uint32_t seed) const {
    const Series& series = series_for(seed);
    MadeInput made;
    made.fault = generators_.at(series.generator)
                     .failure_of_run(worker, series.call_with(seed).arguments, "",
                                     collecting_into(made.text, "a generated input"));
    if (contains(made.text, "\r\n")) made.text = replace_all(made.text, "\r\n", "\n");
    return made;
}

const input::Generator* InputGenerator::format_for(std::uint32_t seed) const {
    const Series& series = series_for(seed);
    const FormatGenerators* const format = generators_.at(series.generator).format();
    return format != nullptr ? &format->with_words(series.arguments) : nullptr;
}

std::optional<input::FormatFile> InputGenerator::only_format() const {
    const FormatGenerators* const format = generators_.size() == 1 ? generators_.begin()->second.format() : nullptr;
    return format != nullptr ? std::optional(format->file()) : std::nullopt;
}

SeededInputs::Scale InputGenerator::scale_of(std::uint32_t seed) const {
    return format_for(seed) == nullptr || format_for(seed)->is_small(seed) ? Scale::tiny : Scale::wide;
}

std::string InputGenerator::command_for(std::uint32_t seed) const {
    const Series& series = series_for(seed);
    if (const input::Generator* format = format_for(seed)) {
        return fmt::format("{} with the seed {}{}",
                           joined(Strings{series.generator.filename()} + series.arguments, " "), seed,
                           format->is_large() ? " (" + format->shape_of(input::Style::large(seed)) + ')' : "");
    }
    return joined(Strings{series.generator.filename()} + series.call_with(seed).arguments, " ");
}

}  // namespace judge
