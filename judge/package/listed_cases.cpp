#include "package/listed_cases.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/paths.h"

namespace judge {
namespace {

void collect_listed(Group& group, std::vector<Case*>& cases) {
    for (Case& test : group.cases) cases.push_back(&test);
    for (Group& inner : group.groups) collect_listed(inner, cases);
}

bool can_make_answers(const Problem& problem) {
    return problem.recipe && !problem.programs.reference.empty();
}

/// Nothing if the input is stored or can be made. Else why not, if there is more to say than that it is missing.
std::optional<std::string> obstacle_to_making(const Case& test, const Description& description) {
    if (is_there(test.input)) return std::nullopt;
    const auto found = description.sources.find(test.name);
    if (found == description.sources.end()) return "";
    const InputSource& source = found->second;
    if (const fs::path& from = source.file.empty() ? source.call.generator : source.file; !is_there(from))
        return fmt::format(", which comes from {}, and that does not exist", from);
    const Problem& problem = description.problem;
    if (can_make_answers(problem) || is_there(test.answer) || !problem.task.has_answers()) return std::nullopt;
    return ", for which there is no official solution to work out the answer";
}

void require_all_cases(const Description& description, const fs::path& part) {
    const Problem& problem = description.problem;
    const std::vector<const Case*> listed = cases_in(description.listed, problem.order);
    for (const Case* test : listed) {
        const std::optional<std::string> obstacle = obstacle_to_making(*test, description);
        if (!obstacle) continue;
        const fs::path& folder = problem.origin.folder;
        const std::string or_else =
            problem.root.cases.empty()
                ? ""
                : fmt::format(", or name {} to run only these", part == folder ? "one input" : shown(part));
        const auto stored = std::ranges::count_if(listed, [](const Case* other) { return is_there(other->input); });
        throw Error("{} has {} of its {} tests, and lacks {}{}; {}{}", folder, stored, listed.size(),
                    fs::path(test->input), *obstacle, description.how_to_complete, or_else);
    }
}

/// Empties the paths of the files that are not stored, and has the recipe make or check what it can.
void leave_to_recipe(Case& test, Description& description) {
    Problem& problem = description.problem;
    const bool is_stored = is_there(test.input);
    // A stored answer may be that of another input than the one that is made here.
    if (!is_there(test.answer) || (!is_stored && can_make_answers(problem))) test.answer.clear();
    if (!problem.recipe) return;
    GeneratorCall call;
    if (!is_stored) {
        const InputSource& source = description.sources.at(test.name);
        test.input = source.file;
        call = source.call;
    }
    const bool has_hashes = !problem.recipe->hashes_file.empty();
    if (test.input.empty() || (test.answer.empty() ? can_make_answers(problem) : has_hashes))
        problem.recipe->cases[test.name] = std::move(call);
}

}  // namespace

std::string note_on_passing_over(const fs::path& first, std::size_t count, std::string_view reason) {
    return fmt::format("passed over {}{}: {}", first, count > 1 ? fmt::format(" and {} more", count - 1) : "", reason);
}

Problem with_listed_cases(Description description, const fs::path& part) {
    require_all_cases(description, part);
    Problem& problem = description.problem;
    std::vector<Case*> listed;
    collect_listed(description.listed, listed);
    std::set<std::string> inputs;
    for (Case* test : listed) {
        inputs.insert(test->input);
        leave_to_recipe(*test, description);
        inputs.insert(test->input);
    }
    std::vector<Case> others = std::move(problem.root.cases);
    description.listed.settings = problem.root.settings;
    problem.root = std::move(description.listed);
    std::erase_if(others, [&](const Case& test) { return inputs.contains(test.input); });
    if (!others.empty())
        problem.notes.push_back(
            note_on_passing_over(others.front().input, others.size(), "the problem lists no such test"));
    return std::move(problem);
}

Problem with_found_cases(Description description) {
    Problem& problem = description.problem;
    // The hashes are those of the whole, under its names.
    if (problem.recipe) {
        problem.recipe->hashes_file.clear();
        problem.recipe->hashes.clear();
    }
    std::map<std::string_view, const Case*> by_input;
    for (const Case* listed : cases_in(description.listed, problem.order)) by_input[listed->input] = listed;
    for (Case& test : problem.root.cases) {
        const auto listed = by_input.find(test.input);
        if (listed == by_input.end()) continue;
        test.settings = listed->second->settings;
        if (test.answer.empty() && is_there(listed->second->answer)) test.answer = listed->second->answer;
        if (problem.recipe && test.answer.empty() && can_make_answers(problem)) problem.recipe->cases[test.name] = {};
    }
    return std::move(problem);
}

}  // namespace judge
