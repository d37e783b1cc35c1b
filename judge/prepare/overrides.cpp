#include "prepare/overrides.h"

#include <algorithm>
#include <memory>

#include "base/paths.h"
#include "toolchain/source_type.h"

namespace judge {
namespace {

/// As in testlib: without it, 0.300001 would be just outside 1e-6 of 0.3.
constexpr double kToleranceSlack = 1e-15;

Comparison overridden(Comparison rules, const Overrides& overrides) {
    rules.spacing = overrides.spacing.value_or(rules.spacing);
    rules.ignore_case = overrides.ignore_case || (rules.ignore_case && overrides.spacing != Spacing::exact);
    if (overrides.spacing == Spacing::exact) rules.tolerance.reset();
    if (overrides.tolerance)
        rules.tolerance = {*overrides.tolerance + kToleranceSlack, *overrides.tolerance + kToleranceSlack};
    return rules;
}

void override_settings(Group& group, const Overrides& overrides) {
    const auto changed = [&](CaseSettings settings) {
        settings.comparison = overridden(settings.comparison, overrides);
        if (overrides.time_limit_seconds) settings.time_limit.reset();
        if (overrides.memory_mib) settings.memory_limit.reset();
        return std::make_shared<const CaseSettings>(std::move(settings));
    };
    const SharedSettings before = std::exchange(group.settings, changed(*group.settings));
    for (Case& test : group.cases) test.settings = test.settings == before ? group.settings : changed(*test.settings);
    for (Group& inner : group.groups) override_settings(inner, overrides);
}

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

void override_jury(Programs& programs, const Overrides& overrides) {
    if (!overrides.checker.empty()) programs.checkers = {{existing_program(overrides.checker, "checker")}};
    if (!overrides.interactor.empty()) programs.interactor = {existing_program(overrides.interactor, "interactor")};
    if (!overrides.validator.empty())
        programs.validators = {{existing_program(overrides.validator, "validator"), overrides.convention}};
    if (!overrides.convention) return;
    for (JuryFile& checker : programs.checkers) checker.convention = overrides.convention;
    if (programs.interactor) programs.interactor->convention = overrides.convention;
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

Problem with_overrides(Problem problem, const Overrides& overrides) {
    Programs& programs = problem.programs;
    override_limits(problem.limits, overrides);
    override_jury(programs, overrides);
    override_graders(programs, overrides.graders);
    if (programs.interactor) problem.task.type = TaskType::interactive;
    const bool changes_comparison = overrides.spacing || overrides.ignore_case || overrides.tolerance;
    if (changes_comparison && (!programs.checkers.empty() || programs.interactor)) {
        throw Error("--compare, --ignore-case and --tolerance have no say here: outputs are judged by {}",
                    programs.interactor ? programs.interactor->path : programs.checkers.front().path);
    }
    if (changes_comparison || overrides.time_limit_seconds || overrides.memory_mib)
        override_settings(problem.root, overrides);
    return problem;
}

}  // namespace judge
