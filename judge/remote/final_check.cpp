#include "remote/final_check.h"

#include <algorithm>

#include <fmt/ranges.h>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "toolchain/source_files.h"

namespace judge {

Submission submission_of(Toolchain& toolchain, const fs::path& solution) {
    if (fs::is_directory(solution)) throw Error("{} is a folder, and a submission is one source file", solution);
    const Language* const language = language_of(solution, toolchain.languages());
    const bool is_java = language != nullptr && language->named_after_class;

    Submission submission{is_plain_file_name(solution.filename().native()) ? solution.filename().native()
                                                                           : "main" + solution.extension().native(),
                          "", ""};
    if (const std::optional<Bundle> whole = toolchain.bundled(solution)) {
        submission.source = whole->text;
    } else {
        submission.source = marked_charset(solution).empty() ? read_file(solution, kLargestSource)
                                                             : read_text(solution, kLargestSource);
    }
    if (submission.source.starts_with("\177ELF")) throw Error("{} is an executable; name its source", solution);
    if (solution.extension() == ".scala") submission.main_class = fs::path(submission.file_name).stem();
    if (solution.extension() == ".kt") {
        std::string& name = submission.main_class = fs::path(submission.file_name).stem().native() + "Kt";
        std::ranges::replace_if(name, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, '_');
        if (name[0] >= 'a') name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
    if (is_java) {
        const JavaNames names = java_names(submission.source, solution.stem());
        submission.file_name = names.file + ".java";
        submission.main_class = names.main_class;
    }
    return submission;
}

FinalCheck check_submission(const JobContext& context, const Problem& problem, const Jury& jury,
                            const fs::path& solution, const Submission& submission, std::optional<Bytes> limit) {
    FinalCheck check;
    if (problem.source_limit) limit = std::min(*problem.source_limit, limit.value_or(*problem.source_limit));
    if (limit && submission.source.size() > limit->count) {
        check.objections.push_back(
            fmt::format("it has {} bytes, and the source limit is {}", submission.source.size(), limit->count));
    }
    if (const Language* language = language_of(solution, context.toolchain.languages())) {
        const Words companions = gather_sources(solution, *language).companions;
        if (!companions.empty())
            check.objections.push_back(
                fmt::format("it imports {}, which the judge will not have", fmt::join(companions, ", ")));
    }
    const TemporaryFolder empty;
    const fs::path alone = empty.path() / kCopiesFolder / submission.file_name;
    write_atomically(alone, submission.source);
    context.observer.progress("compiling " + submission.file_name, 0, 0);
    BuildRequest request = solution_request(problem, alone);
    request.alone = true;
    const Build build = context.toolchain.build(request);
    if (build.unsupported) {
        check.objections.push_back("it cannot be checked here: " + build.diagnostics);
        return check;
    }
    const RunResult& run = check.run.emplace(evaluate(context, problem, jury, alone, build, {}));
    if (run.compile_error) check.objections.emplace_back("it does not compile alone");
    if (std::ranges::any_of(run.cases, &CaseResult::failed))
        check.objections.push_back(fmt::format("it gets {} on {}", name_of(run.verdict()), run.deciding_case()->name));
    return check;
}

}  // namespace judge
