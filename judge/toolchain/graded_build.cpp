// The part of Toolchain that builds a solution with a grader.
#include <algorithm>

#include "base/files.h"
#include "base/sha256.h"
#include "toolchain/grader.h"
#include "toolchain/solution_name.h"
#include "toolchain/toolchain.h"

namespace judge {

/// If a C or C++ grader does, then a file that it includes answers, and every solution would pass.
bool Toolchain::builds_without_solution(const BuildRequest& request, const SourceFiles& own, const Tool& tool,
                                        GraderPlan plan) {
    if (own.language->include_flag.empty() || !plan.obstacle.empty() || !plan.doubt.empty()) return false;
    const fs::path grader = plan.files.at(plan.start);
    const std::set<fs::path> files = files_of(grader);
    if (std::ranges::none_of(files, [&](const fs::path& file) { return file != grader && has_code(file); }))
        return false;

    Sha256 hash;
    hash.add_field("grader alone").add_field(tool.identity).add_field(plan.is_included ? plan.solution : "");
    for (const fs::path& file : files) hash.add_field(file.native()).add_field(sha256_of_file(file));
    const std::string key = hash.finish();
    if (const std::string known = cache_.recall(key); !known.empty()) return known == "builds";

    const TemporaryFolder folder;
    write_file(folder.path() / "empty", "");
    plan.files[plan.solution] = folder.path() / "empty";
    for (std::size_t other = 1; other < own.files.size(); ++other)
        plan.files[own.files[other]] = folder.path() / "empty";
    const bool builds = build_staged(request, stage(request, own, cache_, plan), tool).program.has_value();
    cache_.remember(key, builds ? "builds" : "fails");
    return builds;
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

    GraderPlan plan = plan_grader(request, *grader, own);
    if (builds_without_solution(request, own, tool, plan)) {
        plan = plan_grader(request, *grader, own, true);
        if (builds_without_solution(request, own, tool, plan))
            plan.doubt = "it builds without the solution, so a file that it includes would answer in that one's place";
    }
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
