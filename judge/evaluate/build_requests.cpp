#include "evaluate/build_requests.h"

#include <algorithm>
#include <optional>
#include <set>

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

/// Other tools build their solutions among the problem's files, so those may read all but the folders with cases.
std::vector<fs::path> all_but_cases(const Problem& problem) {
    const fs::path& folder = problem.origin.folder;
    std::set<fs::path> with_cases;
    for (const Case* test : problem.cases()) {
        for (const fs::path file : {test->input, test->answer}) {
            if (is_within(file, folder)) with_cases.insert(entry_holding(file, folder));
        }
    }
    std::vector<fs::path> entries = list_folder(folder);
    std::erase_if(entries, [&](const fs::path& entry) { return with_cases.contains(entry); });
    return entries + problem.programs.header_folders;
}

/// The harness copies a program's files for it, and would so follow a link to what the program may not read. Whoever
/// gathers solutions may link to them where they lie, though, and a package's files may be links to each other.
std::optional<fs::path> link_that_leads_out(const Problem& problem, const fs::path& source,
                                            const Confinement& confinement) {
    const fs::path own = fs::canonical(source);
    const fs::path folder = fs::canonical(problem.origin.folder);
    const auto is_shared_in_problem = [&](const fs::path& file) {
        const auto holds_it = [&](const fs::path& shown) { return is_within(file, shown); };
        return is_within(source, problem.origin.folder) &&
               (problem.is_package() ? is_within(file, folder) && !is_within(file, folder / "data")
                                     : std::ranges::any_of(confinement.shown, holds_it));
    };
    if (fs::is_symlink(source) && !is_shared_in_problem(own)) {
        const bool is_hidden = std::ranges::any_of(confinement.hidden, [&](const fs::path& secret) {
            return is_within(own, secret) || is_within(secret, own);
        });
        if (is_hidden || (!fs::is_directory(own) && !are_in_one_language(own, source))) return source;
    }
    for (const std::string& name : list_files_below(source)) {
        const fs::path file = real_path(source / name);
        // A virtual environment has links to its interpreter.
        const bool is_interpreter = is_there((source / name).parent_path() / "../pyvenv.cfg") && is_elf_file(file);
        if (!is_within(file, own) && !is_shared_in_problem(file) && !is_interpreter) return source / name;
    }
    return std::nullopt;
}

}  // namespace

HeadersBeside::HeadersBeside(const std::vector<fs::path>& entries) {
    for (const fs::path& entry : entries) {
        if (!are_in_one_language(entry, "a.h")) {
            solution_names_.insert(entry.stem());
        } else if (fs::is_regular_file(fs::symlink_status(entry))) {
            headers_.push_back(entry);
        }
    }
}

std::vector<fs::path> HeadersBeside::open_to(const fs::path& source) const {
    std::vector<fs::path> open = headers_;
    std::erase_if(open, [&](const fs::path& header) {
        return header.stem() != source.stem() && solution_names_.contains(header.stem());
    });
    return open;
}

BuildRequest jury_request(const Problem& problem, const fs::path& source) {
    std::vector<fs::path> headers = problem.programs.header_folders;
    headers.insert(headers.begin(), installation().kit_include);
    return {.source = source,
            .include_folders = headers,
            .known_judge = problem.known_judge,
            .limits = problem.limits.compiler,
            .constants = problem.metadata.constants,
            .is_problems_own = true,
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
                         .known_judge = problem.known_judge,
                         .limits = problem.limits.compiler,
                         .included = programs.included,
                         .constants = problem.metadata.constants,
                         .is_legacy = problem.metadata.is_legacy,
                         .is_problems_own = is_own,
                         .is_packages_own = problem.is_package() && is_own,
                         // A folder that has the problem in it would bring the answers along.
                         .has_working_files = problem.is_package() && !is_within(problem.origin.folder, source)};
    if (!programs.graders.empty()) {
        request.graders = programs.graders;
        request.task_name = programs.task_name.empty() ? problem.name : programs.task_name;
        request.solution_name = programs.solution_name;
        request.may_be_whole_program = is_own || programs.graders_are_optional;
        request.grader_calls_any_name = problem.task.type == TaskType::examples;
    }
    if ((is_own || !programs.graders.empty()) && problem.origin.layout == Layout::other_tool)
        request.include_folders = programs.header_folders;
    if (variant != programs.variants.end()) {
        request.language = variant->language;
        request.entry = variant->entry;
    }
    const fs::path& folder = problem.origin.folder;
    if (variant != programs.variants.end() ? is_within(source, folder)
                                           : problem.is_package() && is_within(source, folder / "submissions")) {
        request.confinement = {problem.is_package() ? HeadersBeside(list_folder(source.parent_path())).open_to(source)
                                                    : all_but_cases(problem),
                               {fs::canonical(folder)}};
        request.has_neighbours = !problem.is_package();
    }
    return request;
}

BuildRequest hand_in_request(const Problem& problem, const fs::path& source, BuildMode mode,
                             const Confinement& of_class) {
    BuildRequest request = solution_request(problem, source, mode);
    request.has_neighbours = false;
    Confinement& confinement = request.confinement ? *request.confinement : request.confinement.emplace();
    confinement.hidden = std::vector{fs::canonical(problem.origin.folder)} + of_class.hidden;
    confinement.shown = confinement.shown + of_class.shown;
    return request;
}

Build build_submission(Toolchain& toolchain, const Problem& problem, const BuildRequest& request) {
    if (request.confinement && is_there(request.source)) {
        if (const std::optional<fs::path> link = link_that_leads_out(problem, request.source, *request.confinement))
            return {.diagnostics = fmt::format("error: by a link, {} is {}, which is not the solution's own\n", *link,
                                               fs::path(real_path(*link)))};
    }
    const std::optional<std::string> reason = reason_to_refuse(problem, request, toolchain.languages());
    if (!reason) return toolchain.build(request);
    return {.diagnostics = fmt::format("a judge would refuse {}: {}\n", request.source, *reason)};
}

}  // namespace judge
