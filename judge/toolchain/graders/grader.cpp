#include "toolchain/graders/grader.h"

#include <algorithm>
#include <set>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/declared_modules.h"
#include "source/main_file.h"
#include "source/source_names.h"
#include "toolchain/graders/solution_name.h"

namespace judge {
namespace {

std::string main_text_of(const SourceFiles& own) {
    return read_text(own.folder / own.files.front(), kLargestSource);
}

bool reads_standard_input(std::string_view text) {
    return std::ranges::any_of(Strings{"input(", "stdin", "open(0", "readFileSync(0"},
                               [&](const std::string& sign) { return contains(text, sign); });
}

/// Outside any function, so that importing it would take the input away from the grader.
bool reads_at_once(std::string_view text) {
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        line = line.substr(0, line.find('#'));
        if (line.empty() || is_space(line.front()) || line.starts_with("def ") || contains(line, "lambda"))
            return false;
        return std::ranges::any_of(
            Strings{"input()", ".read()", ".readline()", "in sys.stdin", "readFileSync(0"},
            [&](const std::string& sign) { return contains(line, sign) && reads_standard_input(line); });
    });
}

/// Java finds classes by their names alone. The solution's must never be taken from beside the grader, where other
/// solutions lie, so nothing is taken unless the grader names a class that is plainly the solution's.
void add_classes(const BuildRequest& request, const fs::path& grader, const SourceFiles& own, GraderPlan& plan) {
    const std::string own_text = main_text_of(own);
    const std::string own_class = java_names(own_text, fs::path(own.files.front()).stem()).file;
    if (own_class == java_names(read_text(grader, kLargestSource), grader.stem()).file) {
        plan.obstacle = fmt::format("its class is called {}, as the grader's is", own_class);
        return;
    }
    const std::set<std::string> declared = names_defined_in(own_text, *own.language);
    bool is_named = false;
    for (std::vector<fs::path> unread{grader}; !unread.empty();) {
        const std::string text = read_text(unread.back(), kLargestSource);
        unread.pop_back();
        const std::set<std::string> called = classes_called_in(text);
        for (const std::string& name : names_in(text, *own.language)) {
            const fs::path file = grader.parent_path() / (name + grader.extension().native());
            const bool is_usual = is_usual_solution_name(name, request);
            if (declared.contains(name)) {
                is_named = is_named || (called.contains(name) && (name == own_class || is_usual || !is_there(file)));
            } else if (!is_usual && fs::is_regular_file(file) && plan.files.emplace(file.filename(), file).second) {
                unread.push_back(file);
            }
        }
    }
    if (!is_named && plan.files.size() > 1)
        plan.obstacle = "its public class must be the one that the grader calls, and is not";
}

/// Gives the solution the name of one of the parts, if there are any.
void name_solution(const GraderParts& parts, const BuildRequest& request, const fs::path& grader,
                   const SourceFiles& own, GraderPlan& plan) {
    if (const std::string file = choose_solution_file(parts, request, grader, own); !file.empty()) {
        plan.solution = file;
        plan.is_included = !imports_modules(*own.language);
    } else if (!parts.files.empty()) {
        plan.doubt =
            fmt::format("it is not clear which of {} stands for the solution; move that one out of the grader's folder",
                        fmt::join(parts.files, ", "));
    } else if (imports_modules(*own.language)) {
        plan.doubt = "it imports no module that could be the solution";
    }
}

/// For a language in which the solution states its own name.
void take_declared_name(const fs::path& grader, const SourceFiles& own, GraderPlan& plan) {
    const std::string name = module_declared_in(main_text_of(own), *own.language);
    const std::set<std::string> used = modules_imported_by(grader, *own.language);
    if (name.empty()) {
        plan.obstacle = "it is a whole program, and has to be a unit or module that the grader uses";
    } else if (!used.contains(name)) {
        plan.obstacle = fmt::format("it calls itself {}, and the grader uses {}", name, fmt::join(used, ", "));
    } else {
        plan.solution = name + own.language->extensions.front();
    }
}

/// What stands between `opening` and the next quote or end of line.
std::string_view quoted_after(std::string_view text, std::string_view opening) {
    const std::size_t at = text.find(opening);
    if (at == std::string_view::npos) return {};
    text.remove_prefix(at + opening.size());
    return trim(text.substr(0, text.find_first_of("'`\n")));
}

}  // namespace

std::optional<fs::path> grader_for(const BuildRequest& request, const Language& language) {
    const std::vector<Language> only{language};
    for (const fs::path& grader : request.graders) {
        // C++ claims .C, which in lower case is C's.
        if (grader.extension() == ".C" && std::ranges::count(language.extensions, ".C") == 0) continue;
        if (language_of(grader, only) != nullptr) return grader;
    }
    return std::nullopt;
}

GraderPlan plan_grader(const BuildRequest& request, const fs::path& grader, const SourceFiles& own, const Tool& tool,
                       Included included) {
    const Language& language = *own.language;
    if (!fs::is_regular_file(grader)) throw Error("the grader {} does not exist", grader);
    GraderPlan plan{.start = grader.filename(), .solution = own.files.front()};
    if (std::error_code other; fs::equivalent(request.source, grader, other)) plan.obstacle = "it is the grader itself";
    if (!plan.obstacle.empty()) return plan;

    if (declares_modules(language)) {
        take_declared_name(grader, own, plan);
    } else {
        GraderParts parts;
        if (imports_modules(language)) parts = files_imported_by(request, grader, own);
        if (language.syntax == Syntax::python) parts = without_installed(std::move(parts), request, grader, own, tool);
        if (!language.include_flag.empty()) parts = files_included_by(request, grader, own, included);
        name_solution(parts, request, grader, own, plan);
    }
    if (!language.import_words.empty() && reads_at_once(main_text_of(own)) && !defines_for(grader, own))
        plan.obstacle = "it is a whole program that reads the input, and has no function that the grader calls";
    if (plan.start == plan.solution) plan.solution = "solution_" + plan.solution;
    if (plan.solution != own.files.front() && std::ranges::count(own.files + own.companions, plan.solution) > 0)
        plan.obstacle =
            fmt::format("the grader imports it as {}, which is the name of another of its files", plan.solution);
    plan.files.emplace(plan.start, grader);
    if (language.named_after_class) add_classes(request, grader, own, plan);
    if (!imports_modules(language)) return plan;
    for (const std::string& file : files_imported_by(request, grader, own, plan.solution).files) {
        if (is_there(grader.parent_path() / file)) plan.files.emplace(file, grader.parent_path() / file);
    }
    return plan;
}

Build lacks_grader(const BuildRequest& request, std::string_view language) {
    return {.diagnostics =
                fmt::format("{} is {}, for which there is no grader; a solution is a function here, called by {}",
                            request.source, language, fmt::join(request.graders, " or ")),
            .unsupported = true};
}

bool is_whole_program(const SourceFiles& own, const fs::path& grader) {
    if (declares_modules(*own.language)) return module_declared_in(main_text_of(own), *own.language).empty();
    if (own.language->import_words.empty()) {
        const bool has_main =
            std::ranges::any_of(own.files, [&](const std::string& file) { return defines_main(own.folder / file); });
        // Where a main() is no hindrance to a grader, it is often there to try the function.
        if (!has_main || !own.language->include_flag.empty()) return has_main;
        return !defines_for(grader, own) || contains(main_text_of(own), "System.in") ||
               reads_standard_input(main_text_of(own));
    }
    const std::string text = main_text_of(own);
    const bool is_guarded = contains(text, "__name__") || contains(text, "require.main");
    return reads_standard_input(text) && !(is_guarded && defines_for(grader, own));
}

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

}  // namespace judge
