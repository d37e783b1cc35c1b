#include "jobs/submit/final_check.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "source/definitions.h"
#include "source/source_files.h"
#include "toolchain/placeholders.h"

namespace judge {

Submission submission_of(Toolchain& toolchain, const fs::path& solution) {
    if (fs::is_directory(solution)) throw Error("{} is a folder, and a submission is one source file", solution);
    const std::string extension = solution.extension();
    const std::string stem = is_plain_file_name(solution.filename().native()) ? solution.stem().native() : "main";
    Submission submission{.file_name = stem + extension, .type = source_type_of(solution)};
    if (const std::optional<Bundle> whole = toolchain.bundled(solution)) {
        submission.source = whole->text;
    } else {
        submission.source = marked_charset(solution).empty() ? read_file(solution, kLargestSource)
                                                             : read_text(solution, kLargestSource);
    }
    if (is_elf(submission.source)) throw Error("{} is an executable; name its source", solution);
    if (const Language* language = language_of(solution, toolchain.languages()))
        submission.companions = gather_sources(solution, *language).companions;

    std::string capitalized = stem;
    std::ranges::replace_if(capitalized, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, '_');
    capitalized[0] = static_cast<char>(std::toupper(capitalized[0]));
    Placeholders names{{"stem", {stem}}, {"capitalized_stem", {capitalized}}};
    if (submission.type.is_named_after_class()) {
        const JavaNames declared = java_names(submission.source, solution.stem());
        submission.file_name = declared.file + submission.type.extensions.front();
        names["class"] = {declared.main_class};
    }
    submission.main_class = fill_in({submission.type.main_class}, names).front();
    return submission;
}

FinalCheck check_submission(const JobContext& context, const Problem& problem,
                            const std::optional<PreparedProblem>& prepared, const Submission& submission,
                            std::optional<Bytes> limit) {
    FinalCheck check;
    if (problem.limits.source) limit = std::min(*problem.limits.source, limit.value_or(*problem.limits.source));
    if (limit && submission.source.size() > limit->count) {
        check.objections.push_back(
            fmt::format("it has {} bytes, and the source limit is {}", submission.source.size(), limit->count));
    }
    if (!submission.companions.empty()) {
        check.objections.push_back(
            fmt::format("it imports {}, which the judge will not have", fmt::join(submission.companions, ", ")));
    }
    const TemporaryFolder empty;
    const fs::path alone = empty.path() / kCopiesFolder / submission.file_name;
    write_atomically(alone, submission.source);
    context.observer.progress("compiling " + submission.file_name, 0, 0);
    BuildRequest request = solution_request(problem, alone);
    request.alone = true;
    const Build build = build_submission(context.toolchain, problem, request);
    if (build.unsupported) {
        check.objections.push_back("it cannot be checked here: " + build.diagnostics);
        return check;
    }
    if (!build.program) {
        check.run = {.solution = shown(alone), .compile_error = build.diagnostics};
        check.objections.emplace_back("it does not compile alone");
    } else if (prepared) {
        const RunResult& run = check.run.emplace(evaluate(context, *prepared, alone, build, {}));
        if (std::ranges::any_of(run.cases, &CaseResult::failed))
            check.objections.push_back(
                fmt::format("it gets {} on {}", name_of(run.verdict()), run.deciding_case()->name));
    }
    return check;
}

Strings objections_of_site(const Toolchain& toolchain, const Problem& problem, const fs::path& solution) {
    const auto is_taken = [&](const fs::path& source) {
        const Language* const language = language_of(source, toolchain.languages());
        return language != nullptr && std::ranges::count(problem.metadata.site_languages, language->name) > 0;
    };
    if (problem.metadata.site_languages.empty() || is_taken(solution)) return {};
    const auto other = std::ranges::find_if(problem.programs.variants, [&](const Variant& variant) {
        return !contains(variant.name, "/") && is_taken(variant.source);
    });
    return {fmt::format(
        "{} takes only {}{}", problem.metadata.url, fmt::join(problem.metadata.site_languages, " and "),
        other == problem.programs.variants.end() ? "" : fmt::format(", so submit {} instead", other->source))};
}

}  // namespace judge
