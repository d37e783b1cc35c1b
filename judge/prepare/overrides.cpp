#include "prepare/overrides.h"

#include <algorithm>

#include "base/paths.h"
#include "input/format_file.h"
#include "source/source_type.h"

namespace judge {
namespace {

void override_limits(StatedLimits& limits, const Overrides& overrides) {
    if (overrides.time_limit_seconds) {
        limits.time = from_seconds(*overrides.time_limit_seconds);
        limits.time_rule.reset();
        // An interactor may well work as long as the solution does.
        limits.jury.cpu = std::max(limits.jury.cpu, *limits.time);
    }
    if (overrides.memory_mib) limits.memory = mebibytes(*overrides.memory_mib);
    if (overrides.output_mib) limits.output = mebibytes(*overrides.output_mib);
}

void override_jury(Problem& problem, const Overrides& overrides) {
    Programs& programs = problem.programs;
    const std::optional<Convention> convention = overrides.convention ? overrides.convention : programs.convention;
    const auto named = [&](const std::string& given, const char* role) {
        return JuryFile{existing_program(given, role), convention};
    };
    if (!overrides.checker.empty()) programs.checkers = {named(overrides.checker, "checker")};
    if (!overrides.interactor.empty()) {
        programs.interactor = named(overrides.interactor, "interactor");
        problem.task.make_interactive();
    }
    if (!overrides.checker.empty() && problem.task.type == TaskType::communication &&
        !problem.task.communication.has_checker)
        throw Error("--checker has no say here: the score is that of the manager {}", programs.interactor.value().path);
    if (overrides.tool_accepts) programs.tool_accepts = overrides.tool_accepts;
    if (!overrides.validator.empty()) {
        programs.validators = {named(overrides.validator, "validator")};
        change_settings(problem.root, [](CaseSettings& settings) { settings.validator_calls.reset(); });
        // A format that is named takes the place of the problem's own, and a program joins that.
        const fs::path& given = programs.validators.front().path;
        if (input::is_format_file(given)) {
            programs.format = given;
        } else if (!programs.format.empty()) {
            programs.validators.push_back({programs.format});
        }
    }
    if (!overrides.convention) return;
    for (JuryFile& checker : programs.checkers) checker.convention = convention;
    if (programs.interactor && problem.task.type != TaskType::communication)
        programs.interactor->convention = convention;
    // A package's validators are called as its format says.
    if (problem.origin.layout != Layout::loose) return;
    for (JuryFile& validator : programs.validators) validator.convention = convention;
}

/// The problem keeps its own for other languages.
void override_graders(Programs& programs, const Strings& given) {
    std::vector<fs::path> graders;
    for (const std::string& name : given) {
        const fs::path grader = existing_program(name, "grader");
        if (!fs::is_regular_file(grader)) throw Error("--grader takes a source file, and {} is none", grader);
        const auto is_rival = [&](const fs::path& other) { return are_in_one_language(grader, other); };
        if (const auto rival = std::ranges::find_if(graders, is_rival); rival != graders.end())
            throw Error("the graders {} and {} are in the same language; give one for each", *rival, grader);
        if (std::ranges::count(programs.graders, grader) == 0) programs.graders_are_optional = false;
        std::erase_if(programs.graders, is_rival);
        graders.push_back(grader);
    }
    programs.graders.insert(programs.graders.begin(), graders.begin(), graders.end());
}

}  // namespace

std::vector<fs::path> Overrides::programs() const {
    std::vector<fs::path> paths;
    for (const std::string& program : Strings{checker, interactor, validator} + graders) {
        if (!program.empty()) paths.push_back(resolved(program));
    }
    return paths;
}

Problem with_overrides(Problem problem, const Overrides& overrides) {
    Programs& programs = problem.programs;
    override_limits(problem.limits, overrides);
    override_jury(problem, overrides);
    override_graders(programs, overrides.graders);
    const bool changes_comparison = overrides.comparison.is_given();
    problem.drop_supplied_programs(changes_comparison);
    if (changes_comparison && (!programs.checkers.empty() || programs.interactor)) {
        throw Error("--compare, --ignore-case and --tolerance have no say here: outputs are judged by {}",
                    programs.interactor ? programs.interactor->path : programs.checkers.front().path);
    }
    if (!changes_comparison && !overrides.time_limit_seconds && !overrides.memory_mib) return problem;
    change_settings(problem.root, [&](CaseSettings& settings) {
        settings.comparison = overrides.comparison.applied_to(settings.comparison);
        if (overrides.time_limit_seconds) settings.time_limit.reset();
        if (overrides.memory_mib) settings.memory_limit.reset();
    });
    return problem;
}

}  // namespace judge
