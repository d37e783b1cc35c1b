#include "cli/problem_setup.h"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/escape.h"
#include "base/glob.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "corpus/generation.h"
#include "package/sites.h"
#include "verify/time_limit.h"

namespace judge {
namespace {

/// As in testlib: without it, 0.300001 would be just outside 1e-6 of 0.3.
constexpr double kToleranceSlack = 1e-15;

void apply_comparison(const JudgingOptions& options, Problem& problem) {
    if (!options.spacing && !options.ignore_case && !options.tolerance) return;
    if (!problem.checkers.empty() || problem.interactor) {
        throw Error("--compare, --ignore-case and --tolerance have no say here: outputs are judged by {}",
                    problem.interactor ? problem.interactor->path : problem.checkers.front().path);
    }
    std::map<std::shared_ptr<const CaseSettings>, std::shared_ptr<const CaseSettings>> replacements;
    const auto adjust = [&](std::shared_ptr<const CaseSettings>& settings) {
        std::shared_ptr<const CaseSettings>& replacement = replacements[settings];
        if (!replacement) {
            CaseSettings changed = *settings;
            Comparison& rules = changed.comparison;
            rules.spacing = options.spacing.value_or(rules.spacing);
            rules.ignore_case = options.ignore_case || (rules.ignore_case && options.spacing != Spacing::exact);
            if (options.spacing == Spacing::exact) rules.tolerance.reset();
            if (options.tolerance)
                rules.tolerance = {*options.tolerance + kToleranceSlack, *options.tolerance + kToleranceSlack};
            replacement = std::make_shared<const CaseSettings>(std::move(changed));
        }
        settings = replacement;
    };
    for (Case& test : problem.cases) adjust(test.settings);
    if (problem.generated_settings) adjust(problem.generated_settings);
}

void apply_jury(const JudgingOptions& options, Problem& problem) {
    if (!options.checker.empty()) problem.checkers = {{existing_program(options.checker, "checker")}};
    if (!options.interactor.empty()) problem.interactor = {existing_program(options.interactor, "interactor")};
    if (!options.validator.empty()) problem.validators = {{existing_program(options.validator, "validator")}};
    if (!options.convention) return;
    for (JuryFile& source : problem.checkers) source.convention = options.convention;
    if (problem.interactor) problem.interactor->convention = options.convention;
    if (!options.validator.empty()) problem.validators.front().convention = options.convention;
}

void keep_wanted(Problem& problem, const std::function<bool(const std::string&)>& wanted, const std::string& asked) {
    const std::string example = problem.cases.empty() ? "" : "; they have names such as " + problem.cases.front().name;
    std::erase_if(problem.cases, [&](const Case& test) { return !wanted(test.name); });
    if (problem.cases.empty()) throw Error("none of the cases in {} matches {}{}", problem.folder, asked, example);
}

}  // namespace

fs::path existing_program(const std::string& given, std::string_view role) {
    const fs::path path = resolved(given.empty() ? "\"\"" : given);
    if (fs::exists(path)) return path;
    std::vector<std::string> neighbours;
    for (const fs::path& entry : list_folder(path.parent_path())) neighbours.push_back(entry.filename());
    throw Error("the {} {} does not exist{}", role, path, suggestion(path.filename().native(), neighbours));
}

void apply_options(const JudgingOptions& options, Problem& problem) {
    if (options.seconds) {
        problem.limits.cpu = from_seconds(*options.seconds);
        problem.time_rule.reset();
    }
    if (options.memory_mib) problem.limits.memory = mebibytes(*options.memory_mib);
    if (options.output_mib) problem.limits.output = mebibytes(*options.output_mib);
    // An interactor may well work as long as the solution does.
    problem.jury_limits.cpu = std::max(problem.jury_limits.cpu, options.seconds ? problem.limits.cpu : Duration());
    apply_jury(options, problem);
    apply_comparison(options, problem);
}

std::vector<Problem> named_problems(const JobContext& context, const Options& options) {
    std::vector<std::string> names = options.problems;
    if (names.empty()) {
        for (const fs::path& folder : problems_at_hand()) names.push_back(folder);
    }
    std::vector<Problem> problems;
    for (const std::string& name : names) {
        Selection selection = find_cases(name, context.toolchain.cache());
        if (!selection.part.empty())
            throw Error("{} is only a part of the problem {}; name the whole", name, selection.problem.folder);
        apply_options(options.judging, problems.emplace_back(std::move(selection.problem)));
    }
    return problems;
}

Docket prepare_docket(const JobContext& context, const Options& options, const fs::path& solution) {
    Cache& cache = context.toolchain.cache();
    Selection selection =
        options.cases.empty() ? find_cases_for(solution, cache) : find_cases(options.cases, cache, solution);
    Problem& problem = selection.problem;
    apply_options(options.judging, problem);
    for (const std::string& note : problem.notes) context.observer.note(note, note);

    const auto wanted = [&](const std::string& name) {
        const auto matches = [&](const std::string& pattern) { return covers(pattern, name); };
        return (selection.part.empty() || is_within(name, selection.part)) &&
               (options.only.empty() || std::ranges::any_of(options.only, matches));
    };
    const bool all_wanted = selection.part.empty() && options.only.empty();
    // An inferred limit must not depend on which cases are run.
    const bool needs_all = all_wanted || (problem.time_rule && problem.time_rule->inferred);
    complete_corpus(context, problem, needs_all ? nullptr : std::function(wanted));
    Jury jury = build_jury(context.toolchain, problem);
    settle_time_limit(context, problem, jury);
    if (!all_wanted)
        keep_wanted(problem, wanted, options.only.empty() ? selection.part : "--only " + options.only.front());
    if (problem.cases.empty()) throw Error("no cases in {}: its plan makes none", problem.folder);
    return {std::move(problem), std::move(jury)};
}

std::string repeatable(std::vector<std::string> words, const Options& options) {
    std::erase(words, "");
    std::string line = "judge";
    for (const std::string& word : words + options.judging.words) line += ' ' + shell_quoted(word);
    return line;
}

void require_writable(const Problem& problem) {
    if (problem.is_unpacked) throw Error("{} cannot be changed; unpack it first", problem.folder);
    if (is_installed(problem.folder))
        throw Error("{} is part of the installation; copy that kit to change it", problem.folder);
}

std::set<fs::path> files_that_define(const Problem& problem) {
    std::set<fs::path> files{problem.folder / "problem.yaml", problem.folder / kCaseSettingsFile,
                             problem.folder.parent_path() / kCaseSettingsFile};
    for (const Case& test : problem.cases) files.insert({test.input, test.answer, fs::path(test.input).parent_path()});
    // A new group of cases starts as an empty folder.
    for (const fs::path& folder : std::set(files)) {
        for (const fs::path& entry : list_folder(folder)) {
            if (std::error_code gone; fs::is_directory(entry, gone)) files.insert(entry);
        }
    }
    for (const JuryFile& checker : problem.checkers) files.insert(checker.path);
    if (problem.interactor) files.insert(problem.interactor->path);
    return files;
}

}  // namespace judge
