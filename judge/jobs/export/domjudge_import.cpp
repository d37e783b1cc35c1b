#include <algorithm>
#include <vector>

#include "base/paths.h"
#include "jobs/export/parts.h"

namespace judge {

Strings domjudge_warnings(const Problem& problem, PackageFormat format) {
    const std::vector<const Case*> cases = problem.cases();
    const auto any_case = [&](const auto& holds) {
        return std::ranges::any_of(cases, [&](const Case* test) { return holds(*test->settings); });
    };
    const Strings arguments = cases.empty() ? Strings() : cases.front()->settings->checker_arguments;
    const bool arguments_vary = any_case([&](const CaseSettings& own) { return own.checker_arguments != arguments; });

    Strings warnings;
    const auto warn = [&](std::string_view versions, const Strings& dropped, std::string_view remedy) {
        if (!dropped.empty())
            warnings.push_back(
                fmt::format("DOMjudge {} would drop {}; {}", versions, joined(dropped, " and "), remedy));
    };
    if (format == PackageFormat::current) {
        Strings dropped;
        if (problem.limits.time) dropped.emplace_back("the time limit (limits.time_limit)");
        if (!arguments.empty() && !arguments_vary)
            dropped.push_back(fmt::format("`{}` (test_group.yaml)", joined(arguments, " ")));
        warn("8.3 and 9.0", dropped, "--format legacy avoids that");
        if (problem.programs.interactor || !problem.programs.checkers.empty())
            warn("8.3", {problem.programs.interactor ? "the interactor" : "the checker"},
                 "--format legacy avoids that");
    }

    Strings in_any_format;
    if (arguments_vary) {
        in_any_format.push_back(fmt::format("the output validator's arguments, which differ between cases ({})",
                                            format == PackageFormat::legacy ? "testdata.yaml" : "test_group.yaml"));
    }
    if (any_case([](const CaseSettings& own) { return !own.solution_arguments.empty() || !own.files.empty(); }))
        in_any_format.emplace_back("the solution's arguments and files");
    if (problem.is_scored()) in_any_format.emplace_back("the scores");
    if (!list_folder(problem.origin.folder / "include").empty()) in_any_format.emplace_back("include/");
    if (problem.programs.checkers.size() > 1) warnings.emplace_back("DOMjudge takes only one output validator");
    warn("8.3 and 9.0", in_any_format, "that is so in either format");
    if (!problem.limits.time) {
        warnings.emplace_back(
            "DOMjudge 8.3 and 9.0 infer no time limit, and would use their default; state one, and use --format "
            "legacy");
    }
    return warnings;
}

}  // namespace judge
