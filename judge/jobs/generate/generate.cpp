#include "jobs/generate/generate.h"

#include "corpus/missing_answers.h"
#include "package/new_case.h"

namespace judge {

GenerateResult generate_cases(const JobContext& context, GenerateRequest request) {
    const Problem problem = with_recipes_headers(context.toolchain.cache(), std::move(request.problem));
    const bool is_other_tools = problem.recipe && problem.recipe->is_other_tools();
    if (request.update && is_other_tools)
        throw Error("{} is in another tool's layout, and judge writes nothing there; leave out --update",
                    problem.origin.folder);
    if (request.update || (problem.origin.is_unpacked && !is_other_tools)) require_writable(problem);
    for (const fs::path& answer : write_missing_answers(context, problem)) context.observer.wrote(answer);
    if (!problem.recipe) return {problem.name};
    // A first record replaces nothing.
    const bool records = !is_other_tools && (request.update || !fs::exists(problem.recipe->hashes_file));
    const HashPolicy policy = records ? HashPolicy::update : HashPolicy::check;
    return {problem.name, generate(context, problem, policy, {.forks = true}), problem.recipe->hashes_file};
}

}  // namespace judge
