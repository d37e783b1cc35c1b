#include "evaluate/build_requests.h"

#include <algorithm>
#include <optional>

#include "base/installation.h"
#include "base/paths.h"
#include "source/source_files.h"
#include "source/source_type.h"

namespace judge {
namespace {

std::optional<std::string> reason_to_refuse(const Problem& problem, const BuildRequest& request,
                                            const std::vector<Language>& languages) {
    const Strings& taken = problem.metadata.languages;
    if (taken.empty() && !problem.limits.source) return std::nullopt;
    // What is in no known language is an executable or a script, of which nothing can be said.
    const Language* const language = language_of_program(request.source, languages);
    if (language == nullptr) return std::nullopt;
    const SourceFiles sources = gather_sources(request.source, *language);

    const Strings codes = request.language.empty()
                              ? source_type_of(sources.files.front()).package_codes + Strings{language->name}
                              : Strings{request.language};
    if (!taken.empty() && std::ranges::find_first_of(codes, taken) == codes.end())
        return fmt::format("it is in {}, and problem.yaml says `languages: {}`", codes.front(), joined(taken, ", "));

    Bytes size;
    const Strings files = fs::is_directory(request.source) ? list_files_below(request.source, kMostSourceFiles)
                                                           : sources.files + sources.companions;
    for (const std::string& file : files) size.count += fs::file_size(sources.folder / file);
    if (size <= problem.limits.source.value_or(size)) return std::nullopt;
    return fmt::format("it has {} bytes, and problem.yaml limits code to {}", size.count,
                       describe(problem.limits.source.value_or(size)));
}

}  // namespace

BuildRequest jury_request(const Problem& problem, const fs::path& source) {
    std::vector<fs::path> headers = problem.programs.header_folders;
    headers.insert(headers.begin(), installation().kit_include);
    return {.source = source,
            .include_folders = headers,
            .constants = problem.metadata.constants,
            .is_packages_own = problem.is_package() && is_within(source, problem.origin.folder),
            .has_working_files = fs::is_directory(source),
            .may_have_scripts = true};
}

BuildRequest solution_request(const Problem& problem, const fs::path& source, BuildMode mode) {
    const Programs& programs = problem.programs;
    const auto variant = std::ranges::find(programs.variants, source, &Variant::source);
    const bool is_own = variant != programs.variants.end() || source == programs.reference ||
                        is_within(source, problem.origin.folder / "submissions");
    BuildRequest request{.source = source,
                         .mode = mode,
                         .included = programs.included,
                         .constants = problem.metadata.constants,
                         .is_packages_own = problem.is_package() && is_own,
                         // A folder that has the problem in it would bring the answers along.
                         .has_working_files = problem.is_package() && !is_within(problem.origin.folder, source)};
    if (!programs.graders.empty()) {
        request.graders = programs.graders;
        request.task_name = problem.name;
        request.solution_name = programs.solution_name;
        request.may_be_whole_program = is_own || programs.graders_are_optional;
    }
    if ((is_own || !programs.graders.empty()) && problem.origin.layout == Layout::other_tool)
        request.include_folders = programs.header_folders;
    if (variant != programs.variants.end()) {
        request.language = variant->language;
        request.entry = variant->entry;
    }
    return request;
}

Build build_submission(Toolchain& toolchain, const Problem& problem, const BuildRequest& request) {
    const std::optional<std::string> reason = reason_to_refuse(problem, request, toolchain.languages());
    if (!reason) return toolchain.build(request);
    return {.diagnostics = fmt::format("a judge would refuse {}: {}\n", request.source, *reason)};
}

}  // namespace judge
