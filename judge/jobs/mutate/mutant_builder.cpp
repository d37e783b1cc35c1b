#include "jobs/mutate/mutant_builder.h"

#include <algorithm>
#include <charconv>
#include <functional>

#include "base/paths.h"
#include "evaluate/evaluation.h"
#include "jobs/mutate/instrumenting.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// This limits the copied statements in one program. Larger functions take a compiler longer for each byte.
constexpr std::size_t kMostCopiedBytes = 16'000;
/// Splitting a program that fails for no known mutant saves nothing below this.
constexpr std::size_t kFewestToSplit = 6;

using Indices = std::vector<std::size_t>;

std::vector<Indices> in_batches(const Outline& outline, const std::vector<Mutation>& mutations, std::size_t workers) {
    std::vector<std::pair<std::size_t, std::size_t>> sizes;
    std::size_t total = 0;
    for (std::size_t i = 0; i < mutations.size(); ++i) {
        const Statement* statement = outline.around(mutations[i]);
        if (statement == nullptr || statement->copy_end == 0) continue;
        total += sizes.emplace_back(i, statement->copy_end - statement->begin).second;
    }
    if (total == 0) return {};
    const std::size_t count = (total / kMostCopiedBytes / workers + 1) * workers;
    std::vector<Indices> batches(count);
    std::size_t before = 0;
    for (const auto& [index, size] : sizes)
        batches[std::exchange(before, before + size) * count / total].push_back(index);
    std::erase(batches, Indices());
    return batches;
}

/// The lines of `file` that a compiler's messages name.
std::set<std::size_t> lines_named(std::string_view diagnostics, const std::string& file) {
    std::set<std::size_t> lines;
    for (std::size_t at = diagnostics.find(file + ':'); at != std::string_view::npos;
         at = diagnostics.find(file + ':', at)) {
        at += file.size() + 1;
        std::size_t line = 0;
        std::from_chars(diagnostics.data() + at, diagnostics.data() + diagnostics.size(), line);
        lines.insert(line);
    }
    return lines;
}

}  // namespace

MutantBuilder::MutantBuilder(const JobContext& context, const Problem& problem, fs::path reference)
    : context_(context),
      problem_(problem),
      reference_(std::move(reference)),
      language_(*language_of(reference_, context.toolchain.languages())),
      neighbours_(context.toolchain.files_of(reference_)) {}

MutantBuilder::Built MutantBuilder::build(const std::string& text, std::string* diagnostics) const {
    const auto folder = std::make_shared<TemporaryFolder>();
    const fs::path home = reference_.parent_path();
    for (const fs::path& file : neighbours_) {
        if (file != reference_ && is_within(file, home))
            write_atomically(folder->path() / file.lexically_relative(home), read_file(file));
    }
    BuildRequest request = solution_request(problem_, reference_);
    request.source = folder->path() / reference_.filename();
    request.include_folders.push_back(home);
    if (request.confinement) request.confinement->shown.push_back(folder->path());
    // Warnings would crowd out the errors.
    if (is_c()) request.extra_flags.emplace_back("-w");
    write_atomically(request.source, text);
    Build built = context_.toolchain.build(request);
    if (diagnostics != nullptr) *diagnostics = built.diagnostics;
    if (!built.program) return nullptr;
    return {new Program(std::move(*built.program)), [folder, &cache = context_.toolchain.cache()](const Program* done) {
                const std::string identity = done->identity;
                delete done;
                cache.discard(identity);
            }};
}

std::vector<std::optional<MutantBuilder::Switched>> MutantBuilder::build_together(
    std::string_view source, const Outline& outline, const std::vector<Mutation>& mutations) const {
    std::vector<std::optional<Switched>> placed(mutations.size());
    const auto build_batch = [&](Indices batch) {
        for (std::vector<Indices> pending{std::move(batch)}; !pending.empty();) {
            const Indices members = std::move(pending.back());
            pending.pop_back();
            std::vector<Mutation> changes;
            for (const std::size_t index : members) changes.push_back(mutations[index]);
            const SwitchedSource switched = with_switches(source, outline, changes);
            std::string diagnostics;
            const Built program = build(switched.text, &diagnostics);
            const std::set<std::size_t> named = lines_named(diagnostics, reference_.filename());
            Indices blameless;
            for (std::size_t i = 0; i < members.size(); ++i) {
                if (program) placed[members[i]] = {program, i + 1};
                if (named.lower_bound(switched.lines[i].first) == named.upper_bound(switched.lines[i].second))
                    blameless.push_back(members[i]);
            }
            if (program || blameless.empty()) continue;
            if (blameless.size() < members.size()) {
                pending.push_back(blameless);
            } else if (members.size() >= kFewestToSplit) {
                const auto middle = members.begin() + std::ssize(members) / 2;
                pending.insert(pending.end(), {{members.begin(), middle}, {middle, members.end()}});
            }
        }
    };
    const std::vector<Indices> batches = in_batches(outline, mutations, context_.workers.size());
    context_.for_each("compiling mutants", batches.size(), [&](std::size_t index, Worker&) {
        build_batch(batches[index]);
        return true;
    });
    return placed;
}

}  // namespace judge
