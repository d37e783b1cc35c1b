#include "corpus/generation.h"

#include <unistd.h>

#include <utility>

#include "base/installation.h"
#include "base/sha256.h"
#include "corpus/folder_generation.h"

namespace judge {
namespace {

/// Where the files of a group belong, or its place in the cache if that cannot be written to.
fs::path folder_for_group(const std::string& group, GenerationState& state) {
    const Origin& origin = state.problem.origin;
    const Recipe& recipe = state.problem.recipe.value();
    if (!recipe.is_other_tools() && !origin.is_unpacked) {
        fs::path own = recipe.folder / group;
        std::error_code refused;
        if (!is_installed(origin.folder)) fs::create_directories(own, refused);
        if (access(own.c_str(), W_OK) == 0) return own;
    }
    CacheEntry& entry = state.result.in_cache;
    if (entry.folder.empty()) {
        entry =
            state.context.toolchain.cache().workspace(Sha256().add("cases of ").add(origin.folder.native()).finish());
        entry.folder /= "cases";
    }
    fs::path folder = group.empty() ? entry.folder : entry.folder / group;
    fs::create_directories(folder);
    return folder;
}

}  // namespace

Problem with_recipes_headers(Cache& cache, Problem problem) {
    if (!problem.recipe || problem.recipe->headers.empty()) return problem;
    Sha256 hash;
    hash.add_field("recipe's headers");
    for (const auto& [name, text] : problem.recipe->headers) hash.add_field(name).add_field(text);
    // From `inner`, "../NAME" is found, as it would be from a folder in the problem's.
    const fs::path inner = "headers/inner";
    const CacheEntry entry = cache.find_or_store(hash.finish(), [&](const fs::path& folder) {
        fs::create_directories(folder / inner);
        for (const auto& [name, text] : problem.recipe->headers) write_file(folder / inner.parent_path() / name, text);
    });
    std::vector<fs::path>& folders = problem.programs.header_folders;
    folders.insert(folders.begin(), {entry.folder / inner.parent_path(), entry.folder / inner});
    problem.origin.holds.push_back(entry.hold);
    return problem;
}

Generation generate(const JobContext& context, const Problem& problem, HashPolicy policy,
                    const GenerationOptions& options) {
    const auto& wanted = options.wanted;
    const Recipe& recipe = problem.recipe.value();
    GenerationState state{context, problem, policy, options.forks};
    std::map<std::string, std::vector<const Case*>> by_group;
    for (const Case* test : problem.cases()) {
        if (!recipe.cases.contains(test->name) || (wanted && !wanted(test->name))) continue;
        const std::size_t slash = test->name.rfind('/');
        by_group[test->name.substr(0, slash == std::string::npos ? 0 : slash)].push_back(test);
    }
    const bool is_thorough = policy != HashPolicy::reuse && !wanted;
    // A group that the plan no longer fills may have files left.
    for (const std::string& group : recipe.groups) {
        if (is_thorough && fs::exists(recipe.folder / group)) by_group.try_emplace(group);
    }
    for (const auto& [group, cases] : by_group) generate_into(folder_for_group(group, state), group, cases, state);
    // Another tool's hashes also tell whether its recipe still makes every case.
    if (is_thorough || (recipe.is_other_tools() && !wanted)) state.result.recorded = state.record.conclude();
    state.record.faults.append_to(state.result.faults);
    return std::move(state.result);
}

}  // namespace judge
