// Graders that import the solution, as a module or a class.

#include "source/modules.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/paths.h"
#include "source/definitions.h"
#include "source/file_names.h"
#include "source/imports.h"
#include "source/module_uses.h"
#include "toolchain/graders/plan.h"

namespace judge {
namespace {

using Modules = std::map<std::string, Module>;

std::string first_part_of(const std::string& path) {
    return path.substr(0, path.find('/'));
}

/// Returns the modules that the interpreter does not have. Python is asked. A compiler of Pascal or Haskell is given
/// only what lies beside the grader, so it has all others, or else the build fails.
std::set<std::string> not_installed(const Modules& modules, const Language& language, const Tool& tool) {
    Strings installed;
    for (const auto& [path, module] : modules) {
        if (module.may_be_installed) installed.push_back(first_part_of(path));
    }
    if (language.syntax == Syntax::python && !installed.empty()) {
        const Strings question{tool.path, "-c",
                               "import sys; del sys.path[0]; from importlib.util import find_spec; "
                               "print(*(name for name in sys.argv[1:] if name in sys.modules or find_spec(name)))"};
        installed = split_words(ask_tool(question + installed, "/", "asked for its modules, Python"));
    }
    std::set<std::string> paths;
    for (const auto& [path, module] : modules) {
        if (!module.may_be_installed || std::ranges::count(installed, first_part_of(path)) == 0) paths.insert(path);
    }
    return paths;
}

/// Where `solution_name` is given, any import may be meant. So may a file that the grader loads by other means, as long
/// as a misspelt name could not leave another solution in place.
std::set<std::string> candidates_for_stated_name(const Modules& modules, const GradedSolution& task) {
    const std::string stated = task.stated_name();
    std::set<std::string> paths;
    for (const auto& [path, module] : modules) paths.insert(path);
    const auto is_stated = [&](const std::string& path) { return is_name_of(stated, path); };
    const bool has_neighbours = std::ranges::any_of(modules, [](const auto& entry) { return entry.second.is_there; });
    const bool is_quoted =
        std::ranges::any_of(short_literals_in({Code::read(task.grader, task.own.language->syntax)}), is_stated);
    if (std::ranges::none_of(paths, is_stated) && (is_quoted || !has_neighbours)) paths.insert(fs::path(stated).stem());
    return paths;
}

/// Whether a Python grader loads a module in a way that does not show its name.
bool loads_by_other_means(const Code& grader) {
    for (std::size_t at = 0; grader.syntax() == Syntax::python && at < grader.size(); ++at) {
        const bool is_import =
            is_one_of(grader[at].text, {"import_module", "__import__"}) && !grader[at + 2].is_literal();
        const bool is_loader =
            is_one_of(grader[at].text, {"exec", "spec_from_file_location", "run_path", "run_module"});
        if (grader[at + 1] == "(" && (is_import || is_loader)) return true;
    }
    return false;
}

std::set<std::string> candidates_among(const Modules& modules, const GradedSolution& task, const Tool& tool) {
    if (!task.stated_name().empty()) return candidates_for_stated_name(modules, task);
    const std::string& task_name = task.request.task_name;
    std::set<std::string> named;
    for (const auto& [path, module] : modules) {
        if (is_name_of("solution", path) || is_name_of(task_name, fs::path(path).filename())) named.insert(path);
    }
    // A module called `solution` wins whatever else is installed, so the interpreter need not be asked.
    if (named == std::set<std::string>{"solution"}) return named;
    const Code grader = Code::read(task.grader, task.own.language->syntax);
    if (loads_by_other_means(grader) && named.empty()) return {};
    std::set<std::string> paths = not_installed(modules, *task.own.language, tool);
    // The task may have the name of a standard module, which the interpreter then has.
    if (paths.empty()) return named;

    // Further modules may be what a solution beside the grader imports, or what leads the grader to the solution.
    std::set<std::string> direct = paths;
    std::erase_if(direct,
                  [&](const std::string& path) { return !modules.at(path).is_direct && !named.contains(path); });
    const bool is_called_directly =
        defines_name_for(Code::read(task.own.folder / task.own.files.front(), grader.syntax()), grader);
    return is_called_directly && direct.size() == 1 ? direct : paths;
}

/// Adds all that the grader imports from its folder, except for the solution and for what only that imports.
void add_other_modules(const GradedSolution& task, const std::string& solution, GraderPlan& plan) {
    const fs::path folder = task.grader.parent_path();
    for (const auto& [path, module] : modules_reached_from(task.grader, *task.own.language, solution)) {
        if (!module.is_there) continue;
        const Strings package = files_of_module(folder, first_part_of(path), *task.own.language, kMostSourceFiles);
        for (const std::string& file : package + Strings{module.file}) {
            if (fs::path(file).replace_extension() != solution && !is_within(file, solution))
                plan.files.emplace(file, folder / file);
        }
    }
}

/// A module's name alone may mislead: the grader may take the function from another one, or have its own model under
/// that name. Returns the modules that might then be meant instead.
std::set<std::string> rivals_of(const std::string& chosen, const Modules& modules, const GraderPlan& plan,
                                const GradedSolution& task, const Tool& tool) {
    const Language& language = *task.own.language;
    ModularProgram program{modules, {}, plan.start};
    const Module& solution = program.modules.at(chosen);
    program.files.emplace(plan.start, Code::read(task.grader, language.syntax));
    program.files.emplace(solution.file, Code::read(task.own.folder / task.own.files.front(), language.syntax));
    for (auto& [path, module] : program.modules) {
        module.imports.erase(solution.file);  // They are those of the file that gives way.
        if (plan.files.contains(module.file))
            program.files.emplace(module.file, Code::read(plan.files.at(module.file), language.syntax));
    }
    const std::set<std::string> offered = program.offered_by(solution);
    const auto supplies_function = [&](const Module& module) {
        return std::ranges::any_of(program.taken_from(module),
                                   [&](const auto& name) { return offered.contains(name); });
    };

    const std::set<std::string> taken = program.taken_from(solution);
    const bool is_unused = taken.empty();
    const bool is_called = taken.contains("") || supplies_function(solution);
    // A grader that catches the failure can do without a module that is missing.
    const bool needs_all = !program.files.at(plan.start).has({"try"});
    Modules rivals;
    for (const auto& [path, module] : program.modules) {
        if (path == chosen) continue;
        const bool takes_its_place = solution.is_there && supplies_function(module);
        if (module.is_there ? plan.files.contains(module.file) && (is_unused || (takes_its_place && !is_called))
                            : takes_its_place && needs_all)
            rivals.emplace(path, module);
    }
    return not_installed(rivals, language, tool);
}

/// The names in Java code that may be those of classes.
std::set<std::string_view> names_other_than_variables(const Code& code) {
    std::set<std::string_view> names;
    std::set<std::string_view> variables;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Token& before = code[at - 1];
        if (code[at].is_name() && before != ".") names.insert(code[at].text);
        const bool follows_type =
            before == "]" ||
            (before.is_name() && !is_one_of(before.text, {"instanceof", "import", "throws", "extends", "implements"}));
        if (code[at + 1] == "=" || (follows_type && is_one_of(code[at + 1].text, {",", ";", ")", ":"})))
            variables.insert(code[at].text);
    }
    std::erase_if(names, [&](std::string_view name) { return variables.contains(name); });
    return names;
}

}  // namespace

GraderPlan plan_modules(const GradedSolution& task, const Tool& tool) {
    const Language& language = *task.own.language;
    Modules modules = modules_reached_from(task.grader, language);
    std::erase_if(modules, [](const auto& entry) { return entry.second.is_data; });
    std::string declared;
    if (declares_modules(language.syntax)) {
        declared = module_declared_in(Code::read(task.own.folder / task.own.files.front(), language.syntax));
        if (declared.empty())
            return {.misfit = "it is a whole program, and has to be a unit or module that the grader uses"};
        if (!modules.contains(declared))
            return {.misfit = fmt::format("it calls itself {}, and the grader uses no such unit or module", declared)};
        modules[declared].may_be_installed = false;
    }

    const auto [chosen, question] =
        choose_solution(candidates_among(modules, task, tool), task.stated_name(), task.request.task_name);
    if (chosen.empty()) return {.question = question};
    if (!declared.empty() && declared != chosen)
        return {.misfit = fmt::format("it calls itself {}, and the grader expects {}", declared, chosen)};

    GraderPlan plan = task.side_by_side();
    // The file that is there may be a package's __init__.py, which a single file replaces as a whole.
    const bool has_file = modules.contains(chosen) && fs::path(modules[chosen].file).replace_extension() == chosen;
    plan.solution =
        has_file && language.syntax == Syntax::javascript ? modules[chosen].file : chosen + language.extensions.front();
    add_other_modules(task, chosen, plan);
    if (!task.stated_name().empty()) return plan;
    if (const std::set<std::string> rivals = rivals_of(chosen, modules, plan, task, tool); !rivals.empty()) {
        plan.question = fmt::format(
            "it may take the function from {}, and not from {}; name the one that stands for the solution in "
            "judge.yaml beside the cases, with `solution_name: NAME`",
            joined(rivals, " or "), chosen);
    }
    return plan;
}

GraderPlan plan_classes(const GradedSolution& task) {
    const auto names_of = [](const fs::path& file) { return java_names(read_text(file, kLargestSource), file.stem()); };
    const JavaNames own = names_of(task.own.folder / task.own.files.front());
    if (own.file == names_of(task.grader).file)
        return {.misfit = fmt::format("its class is called {}, as the grader's is", own.file)};

    const auto file_of = [&](const std::string& name) {
        return task.grader.parent_path() / (name + task.grader.extension().native());
    };
    const auto is_own = [&](const std::string& name) { return std::ranges::count(own.classes, name) > 0; };
    // The classes that the grader names, directly or through its neighbours, and that either side has.
    const auto classes_named = [&](const std::string& left_out) {
        std::set<std::string> classes;
        for (std::vector<fs::path> unread{task.grader}; !unread.empty();) {
            const Code code = Code::read(unread.back(), Syntax::java);
            unread.pop_back();
            for (const std::string_view word : names_other_than_variables(code)) {
                const std::string name(word);
                const bool is_beside = is_there(file_of(name));
                if (name == left_out || file_of(name) == task.grader || (!is_beside && !is_own(name))) continue;
                if (classes.insert(name).second && is_beside && !is_own(name)) unread.push_back(file_of(name));
            }
        }
        return classes;
    };

    GraderPlan plan = task.side_by_side();
    const std::set<std::string> candidates = classes_named("");
    // With no class beside the grader, none can answer in the solution's place.
    if (std::ranges::none_of(candidates, [&](const std::string& name) { return is_there(file_of(name)); })) return plan;
    const auto [chosen, question] = choose_solution(candidates, task.stated_name(), task.request.task_name);
    if (chosen.empty()) return {.question = question};
    if (!is_own(chosen)) return {.misfit = fmt::format("it has no class {}, which the grader calls", chosen)};
    for (const std::string& name : classes_named(chosen)) {
        if (!is_own(name)) plan.files.emplace(file_of(name).filename(), file_of(name));
    }
    return plan;
}

}  // namespace judge
