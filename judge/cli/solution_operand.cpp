#include "cli/solution_operand.h"

#include <algorithm>
#include <utility>

#include "base/paths.h"
#include "package/formats/formats.h"
#include "package/lookup.h"
#include "package/roles.h"

namespace judge {
namespace {

/// A source that is not there counts, as its name is more likely mistyped than a case's.
bool may_be_program(const fs::path& operand) {
    if (is_called_as_source(operand) || looks_like_program(operand, {})) return true;
    return fs::is_directory(operand) && !holds_only_cases(operand);
}

[[noreturn]] void refuse_to_choose(const std::vector<fs::path>& candidates) {
    constexpr std::size_t kMostNamed = 8;
    if (candidates.empty()) throw Error("there is no solution in this folder, such as main.cpp; name one");
    Strings names;
    for (const fs::path& file : candidates) names.push_back(shown(file));
    throw Error("name the solution, which could be any of {}", first_few(names, kMostNamed));
}

}  // namespace

void add_solution_operand(CLI::App& command, std::string& solution, const std::string& what) {
    command.add_option("SOLUTION", solution, what + " (default: main.* or the only solution in this folder)");
}

void settle_solution(std::string& solution, std::string& next, const Overrides& overrides, const Strings& others) {
    if (!solution.empty() && (!next.empty() || may_be_program(solution))) return;
    std::vector<fs::path> taken = overrides.programs();
    for (const std::string& program : others) {
        if (!program.empty()) taken.push_back(resolved(generator_named(program, fs::current_path()).generator));
    }
    const std::vector<fs::path> candidates = possible_solutions(fs::current_path(), taken);
    if (candidates.size() == 1) {
        next = std::exchange(solution, shown(candidates.front()));
    } else if (solution.empty()) {
        refuse_to_choose(candidates);
    }
}

}  // namespace judge
