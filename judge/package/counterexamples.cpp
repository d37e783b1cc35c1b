#include "package/counterexamples.h"

#include <algorithm>

#include "base/escape.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "package/listed_cases.h"
#include "package/new_case.h"
#include "package/pairing.h"
#include "package/roles.h"

namespace judge {
namespace {

bool is_numbered(const fs::path& input, const std::string& stem) {
    const std::string name = input.stem();
    return input.extension() == ".in" && name.starts_with(stem + '-') && name.size() > stem.size() + 1 &&
           std::ranges::all_of(name.substr(stem.size() + 1), is_digit);
}

/// A name is used again once its file is deleted, so the contents are part of the key.
std::string key_of_finding(const fs::path& input, const fs::path& solution) {
    return Sha256().add_field("found for").add_field(solution.native()).add_field(sha256_of_file(input)).finish();
}

/// A search writes a .ans, and a person may add an answer with any of the usual endings.
std::string answer_to(const fs::path& input, const std::vector<fs::path>& beside) {
    Strings files;
    for (const fs::path& file : beside) {
        if (file.stem() == input.stem()) files.push_back(file.filename());
    }
    const Pairing pairing = pair_files(std::move(files));
    const auto own = std::ranges::find(pairing.pairs, input.filename().native(), &Pair::input);
    return own == pairing.pairs.end() || own->answer.empty() ? "" : input.parent_path() / own->answer;
}

}  // namespace

bool is_left_by_search(const fs::path& input) {
    return is_numbered(input, kCounterexampleStem) || is_numbered(input, kDifferenceStem) ||
           is_numbered(input, kUnjudgedStem);
}

bool takes_counterexamples(const Problem& problem, const fs::path& solution) {
    return !problem.is_scored() && (problem.origin.layout == Layout::loose || problem.origin.is_unpacked ||
                                    problem.origin.folder == folder_of_solution(solution));
}

void remember_finder(const Cache& cache, const fs::path& input, const fs::path& solution) {
    cache.remember(key_of_finding(input, solution), "yes");
}

void add_counterexamples(Problem& problem, const fs::path& solution, const std::vector<fs::path>& taken,
                         const Cache& cache) {
    const fs::path folder = folder_of_solution(solution);
    const std::vector<fs::path> entries = list_folder(folder);
    std::vector<fs::path> inputs = entries;
    std::erase_if(inputs, [](const fs::path& input) { return !is_numbered(input, kCounterexampleStem); });
    if (inputs.empty()) return;
    if (!takes_counterexamples(problem, solution)) {
        problem.notes.push_back(note_on_passing_over(inputs.front(), inputs.size(), "the problem lists no such case"));
        return;
    }
    const bool are_all_its_own = possible_solutions(folder, taken) == std::vector{solution};
    const SharedSettings settings = rules_for_new_case(problem, {}).settings;
    std::vector<fs::path> others;
    for (const fs::path& input : inputs) {
        std::erase_if(problem.root.cases, [&](const Case& test) { return test.input == input.native(); });
        if (!are_all_its_own && cache.recall(key_of_finding(input, solution)).empty()) {
            others.push_back(input);
            continue;
        }
        problem.root.cases.push_back({.name = input.stem(),
                                      .input = input,
                                      .answer = answer_to(input, entries),
                                      .settings = settings,
                                      .description = how_to_drop(input),
                                      .is_counterexample = true});
    }
    if (!others.empty())
        problem.notes.push_back(
            note_on_passing_over(others.front(), others.size(), "it may be another solution's; name it to run it"));
}

std::string how_to_drop(const fs::path& input) {
    return fmt::format("if this input is illegal, `rm {}.*` drops it",
                       shell_quoted(as_operand(shown(fs::path(input).replace_extension()))));
}

}  // namespace judge
