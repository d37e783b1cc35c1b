#include "toolchain/graders/graded_build.h"

#include <algorithm>

#include "source/definitions.h"
#include "source/imports.h"
#include "source/modules.h"
#include "source/streams.h"

namespace judge {
namespace {

std::optional<fs::path> grader_for(const BuildRequest& request, const Language& language) {
    const std::vector<Language> only{language};
    for (const fs::path& grader : request.graders) {
        // C++ claims .C, which in lower case is C's.
        if (grader.extension() == ".C" && std::ranges::count(language.extensions, ".C") == 0) continue;
        if (language_of(grader, only) != nullptr) return grader;
    }
    return std::nullopt;
}

/// The solution's files with the main one first, and the neighbours that it really imports.
std::vector<Code> code_of(const SourceFiles& own) {
    Strings files = own.files;
    if (!own.companions.empty()) {
        for (const auto& [name, module] : modules_reached_from(own.folder / files.front(), *own.language)) {
            if (module.is_there && !module.is_data) files.push_back(module.file);
        }
    }
    std::vector<Code> code;
    for (const std::string& file : files) code.push_back(Code::read(own.folder / file, own.language->syntax));
    return code;
}

bool is_whole_program(const SourceFiles& own, const fs::path& grader) {
    const Language& language = *own.language;
    const std::vector<Code> files = code_of(own);
    if (declares_modules(language.syntax)) return module_declared_in(files.front()).empty();
    if (language.is_c_family()) return std::ranges::any_of(files, defines_main);
    const bool has_function = defines_name_for(files.front(), Code::read(grader, language.syntax));
    const bool reads = names_standard_input(files);
    if (language.imports_neighbours()) {
        // What a script prints when it is imported would spoil the grader's output, so it cannot serve as a function.
        const bool prints = prints_when_imported(files);
        return has_function ? reads && prints : reads || prints;
    }
    // Where a main() is no hindrance to a grader, it is often there to try the function.
    return std::ranges::any_of(files, defines_main) && (!has_function || reads);
}

bool is_script_without_function(const SourceFiles& own, const fs::path& grader) {
    const Language& language = *own.language;
    if (!language.imports_neighbours()) return false;
    const std::vector<Code> files = code_of(own);
    return reads_when_imported(files) && !defines_name_for(files.front(), Code::read(grader, language.syntax));
}

GraderPlan plan_for(const GradedSolution& task, const GraderTools& tools) {
    const auto& [request, grader, own] = task;
    const Language& language = *own.language;
    if (!fs::is_regular_file(grader)) throw Error("the grader {} does not exist", grader);
    if (std::error_code other; fs::equivalent(request.source, grader, other))
        return {.misfit = "it is the grader itself"};
    if (!request.grader_calls_any_name && is_script_without_function(own, grader))
        return {.misfit = "it is a whole program that reads the input, and has no function that the grader calls"};

    GraderPlan plan = task.side_by_side();
    if (language.is_c_family()) {
        plan = plan_includes(task, tools);
    } else if (language.named_after_class) {
        plan = plan_classes(task);
    } else if (language.imports_neighbours() || language.syntax == Syntax::rust) {
        plan = plan_modules(task, tools.tool);
    }
    if (plan.solution != own.files.front() && std::ranges::count(own.files + own.companions, plan.solution) > 0)
        plan.misfit =
            fmt::format("the grader imports it as {}, which is the name of another of its files", plan.solution);
    return plan;
}

/// What stands between `opening` and the next quote or end of line.
std::string_view quoted_after(std::string_view text, std::string_view opening) {
    const std::size_t at = text.find(opening);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + opening.size());
    return trim(text.substr(0, text.find_first_of("'`\n")));
}

/// The cause in plain words, as a line, if the compiler's words are those of a common slip. Else empty.
std::string explain_grader_failure(const fs::path& solution, const fs::path& grader, std::string_view diagnostics) {
    for (const char* sign : {"multiple definition of `main'", "duplicate symbol: main", "redefinition of 'main'",
                             "redefinition of 'int main", "redefinition of ‘main", "redefinition of ‘int main"}) {
        if (contains(diagnostics, sign)) {
            return fmt::format("{} has a main() of its own, but the grader {} has one; write only the function\n",
                               solution, grader);
        }
    }
    for (const char* sign : {"undefined reference to `", "undefined symbol: ", "cannot find function `", "symbol: "}) {
        const std::string_view name = quoted_after(diagnostics, sign);
        const bool is_of_linker = std::string_view(sign).starts_with("undefined");
        if (name == "main") return fmt::format("the grader {} has no main()\n", grader);
        const std::string_view first_line =
            diagnostics.substr(0, diagnostics.find("error", diagnostics.find(": ") + 3));
        if (name.empty() || (!is_of_linker && !contains(first_line, grader.filename().native() + ':'))) continue;
        return fmt::format("{} does not define {}; see {} for the names and types that it must have\n", solution,
                           name.starts_with("variable ") ? "class " + std::string(name.substr(9)) : std::string(name),
                           grader);
    }
    return {};
}

}  // namespace

Build lacks_grader(const BuildRequest& request, std::string_view language) {
    return {.diagnostics =
                fmt::format("{} is {}, for which there is no grader; a solution is a function here, called by {}",
                            request.source, language, fmt::join(request.graders, " or ")),
            .unsupported = true};
}

Build build_with_grader(BuildRequest request, const SourceFiles& own, const GraderTools& tools) {
    const std::optional<fs::path> grader = grader_for(request, *own.language);
    if (request.may_be_whole_program && (!grader || is_whole_program(own, *grader))) {
        BuildRequest alone = request;
        alone.graders.clear();
        Build whole = tools.build(alone, std::nullopt);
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
    const GraderPlan plan = plan_for({request, *grader, own}, tools);
    if (!plan.misfit.empty())
        return {.diagnostics =
                    fmt::format("{} does not fit the grader {}: {}\n", request.source, *grader, plan.misfit)};
    if (!plan.question.empty()) {
        return {.diagnostics =
                    fmt::format("{} cannot be given to the grader {}: {}", request.source, *grader, plan.question),
                .unsupported = true};
    }
    Build built = tools.build(request, plan);
    if (built.program) return built;
    built.diagnostics.insert(0, explain_grader_failure(request.source, *grader, built.diagnostics));
    if (plan.is_included)
        built.diagnostics +=
            fmt::format("{} took the place of {}, which the grader includes\n", request.source, plan.solution);
    return built;
}

}  // namespace judge
