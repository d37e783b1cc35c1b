#include "evaluate/jury/check_function.h"

#include <algorithm>

#include "base/installation.h"
#include "base/paths.h"
#include "compare/summary.h"
#include "model/result.h"
#include "source/definitions.h"

namespace judge {

std::string advice_on_other_answers(const Problem& problem, const Case& test, const fs::path& solution,
                                    const Difference& difference) {
    if (problem.origin.layout != Layout::loose || !problem.programs.graders.empty()) return {};
    if (const fs::path unused = solution.parent_path() / "check.py"; unused != solution && is_there(unused)) {
        const fs::path& rules = problem.origin.rules_file;
        const std::string setting = "checker: " + unused.lexically_relative(rules.parent_path()).native();
        return problem.origin.with_how_to_keep(fmt::format("{} judges only with --checker", unused), setting);
    }
    if (!may_be_other_answer(difference, read_start(test.answer, StreamStart::kMost))) return {};
    return fmt::format("if several answers are right, {}", kAdviceOnCheckFunction);
}

bool may_be_check_function(const Program& checker) {
    if (checker.syntax != Syntax::python || checker.run.back() != "{main}") return false;
    const Code code = Code::read(checker.placeholders.at("main").front(), Syntax::python);
    const std::string tool = fs::path(checker.placeholders.at("tool").front()).filename();
    return defines_check_function(code) && !tool.starts_with("python2") && !tool.starts_with("pypy2");
}

Command with_function_loader(Command command, const Program& checker, const Strings& files) {
    const std::string& main = checker.placeholders.at("main").front();
    const std::string loader = installation().kit_include / "load_checker.py";
    const auto script = std::ranges::find(command.arguments, main);
    const Strings added = Strings{main} + files;
    *script = loader;
    command.arguments.insert(script + 1, added.begin(), added.end());
    if (!command.python_script.empty()) command.python_script = loader;
    return command;
}

std::string as_standalone_checker(std::string source) {
    const Code code(source, Syntax::python);
    // A package's checker that is a program cannot do without its arguments.
    if (!defines_check_function(code) || code.has({"argv"}) || code.has({"argparse"})) return source;
    return fmt::format("{}\n\n\n{}\n\n{}", trim(source), read_file(installation().kit_include / "check_function.py"),
                       "judge_by_function(check, *__import__(\"sys\").argv[1:4])\n");
}

}  // namespace judge
