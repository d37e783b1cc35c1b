#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "base/paths.h"
#include "jobs/test/test.h"
#include "package/lookup.h"

namespace judge {
namespace {

/// Lists the problem's cases, their folders, its jury, its settings and the files that are built with a solution.
std::set<fs::path> files_that_define(const Toolchain& toolchain, const PreparedProblem& prepared) {
    const Problem& problem = *prepared.problem;
    std::set<fs::path> files(problem.origin.config_files.begin(), problem.origin.config_files.end());
    for (const Case* test : prepared.cases)
        files.insert({test->input, test->answer, fs::path(test->input).parent_path()});
    // A new group of cases starts as an empty folder.
    for (const fs::path& folder : std::set(files)) {
        for (const fs::path& entry : list_folder(folder)) {
            if (std::error_code gone; fs::is_directory(entry, gone)) files.insert(entry);
        }
    }
    for (const JuryFile& checker : problem.programs.checkers) files.insert(checker.path);
    if (problem.programs.interactor) files.insert(problem.programs.interactor->path);
    for (const fs::path& grader : problem.programs.graders) files.merge(toolchain.files_of(grader));
    for (const std::string& file : list_files_below(problem.programs.included))
        files.insert(problem.programs.included / file);
    return files;
}

}  // namespace

RetestResult retest(const JobContext& context, const TestRequest& request, EarlierRuns earlier,
                    RetestObserver& observer, CaseObserver* cases) {
    const fs::path solution = resolved(request.solution);
    observer.depends_on(solution);
    for (const fs::path& file : context.toolchain.files_of(solution)) observer.depends_on(file);
    auto [problem, named_part] =
        find_cases_for(solution, request.cases, context.toolchain.cache(), request.overrides.programs());
    const PreparedProblem prepared =
        prepare(context, std::move(problem), request.overrides, {named_part, request.only}, earlier.missing_limit);
    for (const fs::path& file : files_that_define(context.toolchain, prepared)) observer.depends_on(file);
    if (!request.cases.empty()) observer.depends_on(resolved(request.cases));

    std::map<std::string, std::size_t> places;
    std::array<std::vector<const Case*>, 2> turns;
    for (const Case* test : prepared.cases) {
        places.emplace(test->name, places.size());
        turns.at(earlier.failed_cases.contains(test->name) ? 0 : 1).push_back(test);
    }
    EvaluationOptions how = evaluation_options(request, prepared, cases);
    how.stop_at = [&observer, is_last = how.stop_at](const CaseResult& result) {
        return is_last(result) || observer.files_have_changed();
    };
    std::optional<RunResult> whole;
    for (std::vector<const Case*>& turn : turns) {
        const bool has_failed =
            whole && (whole->compile_error || std::ranges::any_of(whole->cases, &CaseResult::failed));
        if (turn.empty() || (has_failed && (request.fail_fast || whole->compile_error))) continue;
        how.explain_crash = !has_failed;
        RunResult part = evaluate(context, prepared.with_cases(std::move(turn)), solution, how);
        if (observer.files_have_changed()) return {std::nullopt, std::move(earlier)};
        if (must_infer_after(prepared, part)) {
            earlier.missing_limit = MissingLimit::infer;
            return retest(context, request, std::move(earlier), observer, cases);
        }
        if (!has_failed) observer.show_failures(part);
        if (whole) part.cases.insert(part.cases.end(), whole->cases.begin(), whole->cases.end());
        whole = std::move(part);
    }
    std::ranges::sort(whole->cases, {}, [&](const CaseResult& result) { return places.at(result.name); });
    whole->cases_not_run = places.size() - whole->cases.size();
    for (const CaseResult& result : whole->cases) {
        earlier.failed_cases.erase(result.name);
        if (result.failed()) earlier.failed_cases.insert(result.name);
    }
    return {std::move(whole), std::move(earlier)};
}

}  // namespace judge
