#include "corpus/recipe_programs.h"

#include "base/encoding.h"
#include "base/sha256.h"

namespace judge {
namespace {

std::string hash_of_run(const std::string& program, const std::string& input, const Strings& arguments) {
    Sha256 hash;
    hash.add_field(program).add_field(input);
    for (const std::string& argument : arguments) hash.add_field(argument);
    return hash.finish();
}

/// Empty if there is none.
fs::path find_written_file(const fs::path& folder, const std::string& name) {
    for (const char* zeros : {"", "0", "00"}) {
        if (fs::is_regular_file(folder / (zeros + name))) return folder / (zeros + name);
    }
    return {};
}

}  // namespace

void RecipePrograms::build(std::set<fs::path> generators, bool needs_answers) {
    const Recipe& recipe = problem_.recipe.value();
    const fs::path& reference = problem_.programs.reference;
    // Polygon's answer to an interactive case is what the interactor logs of the main solution.
    const bool logs_dialogue = recipe.is_other_tools() && problem_.programs.interactor && !reference.empty();
    const bool needs_reference = needs_answers && !reference_ && (problem_.task.has_answers() || logs_dialogue);
    std::erase_if(generators, [&](const fs::path& source) { return generators_.contains(source); });

    std::vector<BuildRequest> requests;
    for (const fs::path& source : generators) requests.push_back(jury_request(problem_, source));
    if (needs_reference && !reference.empty()) requests.push_back(solution_request(problem_, reference));
    try {
        context_.build_ahead(requests);
        for (const fs::path& source : generators)
            generators_.emplace(source, DataProducer::generator(context_.toolchain, problem_, source));
        if (needs_reference) {
            reference_ = logs_dialogue ? DataProducer::dialogue_log(context_.toolchain, problem_)
                                       : DataProducer::reference(context_.toolchain, problem_, reference);
        }
    } catch (const Error& fault) {
        if (!recipe.is_other_tools()) throw;
        throw Error("{}\nso the cases of {} cannot be made here; {} makes them", fault.what(), problem_.name,
                    recipe.own_command);
    }
}

std::string RecipePrograms::ingredients_of(const GeneratorCall& call) const {
    return hash_of_run(generators_.at(call.generator).identity(), call.written_file, call.arguments);
}

std::string RecipePrograms::ingredients_of_answer(const Case& test, const std::string& input_hash) const {
    return hash_of_run(reference_ ? reference_->identity() : "", input_hash, test.settings->solution_arguments);
}

void RecipePrograms::write_input(Worker& worker, const GeneratorCall& call, std::optional<TemporaryFolder>& written,
                                 const std::string& name, PendingFile& file) const {
    const auto fail = [&](const std::string& cause) {
        throw Error("cannot make {} with the arguments {}: {}", name, fmt::join(call.arguments, " "), cause);
    };
    const bool prints = call.written_file.empty();
    if (prints || !written) {
        const auto open_output = [&] { return prints ? file.restart() : Sink([](std::string_view) {}); };
        if (const auto failure = generators_.at(call.generator).failure_of_run(worker, call.arguments, "", open_output))
            fail(*failure);
        if (prints) return;
        copy_files(worker.runner().scratch(Role::jury), written.emplace().path());
    }
    const fs::path input = find_written_file(written->path(), call.written_file);
    if (input.empty()) fail(fmt::format("the generator {} wrote no file {}", call.generator, call.written_file));
    read_in_pieces(input, file.restart());
}

void RecipePrograms::write_answer(Worker& worker, const Case& test, const std::string& input, const std::string& name,
                                  PendingFile& file) const {
    if (!reference_) return;
    const CleanFile given = open_clean(input, worker.private_folder() / "input");
    const auto failure = reference_->failure_of_run(worker, test.settings->solution_arguments, given.path,
                                                    [&] { return file.restart(); });
    if (failure) throw Error("cannot make {}: {}", name, *failure);
}

}  // namespace judge
