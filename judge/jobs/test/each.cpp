#include <algorithm>

#include "base/paths.h"
#include "jobs/test/test.h"
#include "package/hand_ins/solution_folder.h"
#include "package/lookup.h"

namespace judge {
namespace {

std::vector<fs::path> solutions_in(const JobContext& context, const fs::path& folder, const Problem& problem,
                                   const std::string& cases) {
    constexpr std::size_t kMostNamed = 20;
    auto [solutions, others] = list_solutions(folder, problem, context.toolchain.languages());
    if (!cases.empty()) std::erase(solutions, resolved(cases));
    const std::size_t count = others.size();
    others.resize(std::min(count, kMostNamed));
    if (count > 0) {
        context.observer.note(
            "not solutions",
            fmt::format("passed over what is no program in a known language: {}{}", joined(others, ", "),
                        count > kMostNamed ? fmt::format(" and {} more", count - kMostNamed) : ""));
    }
    if (solutions.empty()) throw Error("no solutions in {}", folder);
    return solutions;
}

/// Whatever keeps one solution from being built must cost only its own row.
Build build_one(Toolchain& toolchain, const Problem& problem, const fs::path& solution, BuildMode mode,
                const HeadersBeside& headers) {
    try {
        return build_submission(toolchain, problem, hand_in_request(problem, solution, mode, headers));
    } catch (const std::runtime_error& fault) {
        return {.diagnostics = fault.what(), .unsupported = true};
    }
}

RunResult judge_one(const JobContext& context, const PreparedProblem& prepared, const fs::path& solution,
                    const Build& build, const EvaluationOptions& how) {
    if (!build.unsupported) return evaluate(context, prepared, solution, build, how);
    return {.problem = prepared.problem->name,
            .solution = shown(solution),
            .limits = prepared.limits,
            .cases = {{.name = prepared.cases.front()->name, .verdict = Verdict::JE, .message = build.diagnostics}},
            .cases_not_run = prepared.cases.size() - 1};
}

}  // namespace

Report test_each(const JobContext& context, const TestRequest& request, EachObserver& observer) {
    const fs::path folder = resolved(request.solution);
    if (!fs::is_directory(folder)) throw Error("--each takes a folder of solutions, and {} is none", folder);
    auto [problem, part] = find_cases_for(folder, request.cases, context.toolchain.cache());
    const PreparedProblem prepared = prepare(context, std::move(problem), request.overrides, {part, request.only});
    const std::vector<fs::path> solutions = solutions_in(context, folder, *prepared.problem, request.cases);

    if (!context.toolchain.can_confine()) {
        context.observer.note("unconfined",
                              "hand-ins are not confined here, so one can read the answers, the other hand-ins and "
                              "your files; `judge doctor` says why");
    }
    Strings names;
    for (const fs::path& solution : solutions) names.push_back(solution.filename());
    observer.solutions_found(names, prepared.cases.size(), prepared.problem->is_scored());
    EvaluationOptions how = evaluation_options(request, prepared, nullptr);
    how.explain_crash = false;
    how.finds_round = false;
    const HeadersBeside headers(folder);
    Report report;
    // A few are built at a time: each program holds a descriptor, and no compiler may run beside a timed case.
    const std::size_t batch = 4 * context.workers.size();
    for (std::size_t first = 0; first < solutions.size(); first += batch) {
        std::vector<Build> builds(std::min(batch, solutions.size() - first));
        context.for_each("compiling", builds.size(), [&](std::size_t index, Worker&) {
            builds[index] =
                build_one(context.toolchain, *prepared.problem, solutions[first + index], request.mode, headers);
            return true;
        });
        for (const Build& build : builds) {
            const std::size_t index = report.runs.size();
            report.runs.push_back(judge_one(context, prepared, solutions[index], build, how));
            observer.solution_judged(names[index], report.runs.back());
        }
    }
    return report;
}

}  // namespace judge
