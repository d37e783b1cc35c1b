// The part of Toolchain that builds a solution with a grader.
#include <algorithm>

#include "base/files.h"
#include "base/sha256.h"
#include "toolchain/graders/grader.h"
#include "toolchain/graders/solution_name.h"
#include "toolchain/toolchain.h"

namespace judge {

Toolchain::Alone Toolchain::build_without_solution(const BuildRequest& request, const SourceFiles& own,
                                                   const Tool& tool, GraderPlan plan) {
    const fs::path grader = plan.files.at(plan.start);
    std::vector<fs::path> folders{grader.parent_path(), own.folder};
    folders.insert(folders.end(), request.include_folders.begin(), request.include_folders.end());
    const Bundle whole = bundle(grader, folders);
    // A grader that includes nothing but declarations need not be tried.
    const auto may_answer = [&](const fs::path& file) {
        return has_code(file) || file.extension() == grader.extension();
    };
    if (std::ranges::none_of(whole.headers, may_answer)) return Alone::lacks_function;

    const std::string key = Sha256()
                                .add_field("grader alone")
                                .add_field(tool.identity)
                                .add_field(plan.is_included ? plan.solution : "")
                                .add_field(whole.text)
                                .finish();
    if (const std::string known = cache_.recall(key); !known.empty()) return static_cast<Alone>(known.front() - '0');

    const TemporaryFolder folder;
    const fs::path empty = folder.path() / "empty";
    write_file(empty, "");
    plan.files[plan.solution] = empty;
    for (std::size_t other = 1; other < own.files.size(); ++other) plan.files[own.files[other]] = empty;
    const Build built = build_staged(request, stage(request, own, cache_, plan), tool);
    const Alone failure = contains(built.diagnostics, "undefined") ? Alone::lacks_function : Alone::does_not_compile;
    const Alone result = built.program ? Alone::builds : failure;
    cache_.remember(key, std::to_string(static_cast<int>(result)));
    return result;
}

/// If a grader builds without the solution, a file that it includes answers, and every solution would pass.
GraderPlan Toolchain::plan_safely(const BuildRequest& request, const fs::path& grader, const SourceFiles& own,
                                  const Tool& tool) {
    GraderPlan plan = plan_grader(request, grader, own, tool);
    const auto is_open = [&] {
        return !own.language->include_flag.empty() && plan.obstacle.empty() && plan.doubt.empty();
    };
    if (!is_open()) return plan;
    if (!plan.is_included) {
        const Alone alone = build_without_solution(request, own, tool, plan);
        if (alone == Alone::lacks_function) return plan;
        plan =
            plan_grader(request, grader, own, tool, alone == Alone::builds ? Included::with_code : Included::templates);
    }
    if (is_open() && build_without_solution(request, own, tool, plan) == Alone::builds)
        plan.doubt = "it builds without the solution, so a file that it includes would answer in that one's place";
    return plan;
}

Build Toolchain::build_with_grader(BuildRequest request, const SourceFiles& own, const Tool& tool) {
    const std::optional<fs::path> grader = grader_for(request, *own.language);
    if (request.may_be_whole_program && (!grader || is_whole_program(own, *grader))) {
        BuildRequest alone = request;
        alone.graders.clear();
        Build whole = build_staged(alone, stage(alone, own, cache_), tool);
        // Its main() may be for local builds only.
        if (!grader || whole.program || !contains(whole.diagnostics, "undefined")) return whole;
    }
    if (!grader) return lacks_grader(request, "in " + own.language->name);

    // The grader's header goes before a copy beside the solution, as on a judge. With -I, a compiled program called
    // `queue` in either folder would hide the system's header.
    if (own.language->include_flag == "-I") {
        request.extra_flags = request.extra_flags + Strings{"-iquote", grader->parent_path(), "-iquote", own.folder};
    } else {
        request.include_folders.insert(request.include_folders.end(), {grader->parent_path(), own.folder});
    }
    request.entry.clear();

    const GraderPlan plan = plan_safely(request, *grader, own, tool);
    if (!plan.obstacle.empty())
        return {.diagnostics =
                    fmt::format("{} does not fit the grader {}: {}\n", request.source, *grader, plan.obstacle)};
    if (!plan.doubt.empty()) {
        return {
            .diagnostics = fmt::format("{} cannot be given to the grader {}: {}", request.source, *grader, plan.doubt),
            .unsupported = true};
    }
    Build built = build_staged(request, stage(request, own, cache_, plan), tool);
    built.diagnostics.insert(0, explain_grader_failure(request.source, *grader, built.diagnostics));
    return built;
}

}  // namespace judge
