#include "toolchain/graders/plan.h"

#include <algorithm>

#include "source/source_type.h"

namespace judge {

GraderPlan GradedSolution::side_by_side() const {
    const std::string start = grader.filename();
    const std::string& main = own.files.front();
    return {{{start, grader}}, start, main == start ? "solution_" + main : main};
}

std::string GradedSolution::stated_name() const {
    const Syntax syntax = source_type_of(request.solution_name).syntax;
    return syntax == Syntax::plain || syntax == own.language->syntax ? request.solution_name : "";
}

bool is_name_of(const std::string& name, const fs::path& path) {
    const auto without_extension = [](fs::path file) {
        if (source_type_of(file).syntax != Syntax::plain) file.replace_extension();
        return replace_all(to_lower(file.lexically_normal().native()), ".", "/");
    };
    const bool both_have_extensions = source_type_of(name).syntax != Syntax::plain && path.has_extension();
    return without_extension(name) == without_extension(path) &&
           (!both_have_extensions || fs::path(name).extension() == path.extension());
}

SolutionChoice choose_solution(const std::set<std::string>& candidates, const std::string& stated,
                               const std::string& task_name) {
    Strings fitting(candidates.begin(), candidates.end());
    std::erase_if(fitting, [&](const fs::path& path) {
        if (!stated.empty()) return !is_name_of(stated, path);
        return candidates.size() > 1 && !is_name_of("solution", path.filename()) &&
               !is_name_of(task_name, path.filename());
    });
    if (fitting.size() == 1) return {fitting.front()};
    if (!stated.empty())
        return {"", fmt::format("solution_name is {}, but it has to be one of {}", stated, joined(candidates, ", "))};
    const std::string cause = candidates.empty() ? "its imports do not show which module is the solution"
                                                 : fmt::format("it is not known which of {} stands for the solution",
                                                               joined(candidates, ", "));
    return {"", cause + "; say so in judge.yaml beside the cases, with `solution_name: NAME`"};
}

}  // namespace judge
