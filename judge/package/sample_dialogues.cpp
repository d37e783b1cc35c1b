#include "package/sample_dialogues.h"

#include <algorithm>

#include "package/listed_cases.h"

namespace judge {

bool is_received_sample(const Problem& problem, const Case& test) {
    const fs::path input = test.input;
    return problem.origin.layout == Layout::loose && !problem.metadata.url.empty() &&
           input.parent_path().filename() == "test" && input.filename().native().starts_with("sample-") &&
           test.answer.ends_with(".out");
}

Problem without_sample_dialogues(Problem problem) {
    std::vector<Case>& cases = problem.root.cases;
    const auto is_dialogue = [&](const Case& test) {
        return problem.programs.interactor && is_received_sample(problem, test);
    };
    const auto first = std::ranges::find_if(cases, is_dialogue);
    if (first == cases.end()) return problem;
    const fs::path input = first->input;
    const std::size_t count = std::erase_if(cases, is_dialogue);
    problem.notes.push_back(note_on_passing_over(input, count,
                                                 "a page's sample shows a dialogue, and is no input for the "
                                                 "interactor; if you have made it one, remove its .out"));
    return problem;
}

}  // namespace judge
