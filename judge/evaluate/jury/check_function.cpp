#include "evaluate/jury/check_function.h"

#include <algorithm>

#include "base/installation.h"
#include "base/paths.h"
#include "compare/summary.h"
#include "model/result.h"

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
    const std::string tool = fs::path(checker.placeholders.at("tool").front()).filename();
    return !tool.starts_with("python2") && !tool.starts_with("pypy2") &&
           Code::read(checker.placeholders.at("main").front(), Syntax::python).has({"check"});
}

Command with_function_loader(Command command, const Program& checker, const Strings& files) {
    const std::string& main = checker.placeholders.at("main").front();
    const std::string loader = installation().kit_include / "load_checker.py";
    const auto script = std::ranges::find(command.arguments, main);
    const Strings added = Strings{main} + files;
    *script = loader;
    command.arguments.insert(script + 1, added.begin(), added.end());
    if (command.servable.is_python()) command.servable.argument = loader;
    return command;
}

std::string as_standalone_checker(std::string source) {
    // A checker that is a program has exited before it gets here. The checker's names cannot reach the caller's code.
    constexpr const char* kCaller = R"py({}


# This makes an output validator of check(input, output, answer).
exec(r'''{}

wait_for_threads()
judge_by_function(check, *sys.argv[1:4])
''', {{"check": globals().get("check")}})
)py";
    if (!Code(source, Syntax::python).has({"check"}) || contains(source, "judge_by_function")) return source;
    return fmt::format(kCaller, source, read_file(installation().kit_include / "check_function.py"));
}

}  // namespace judge
