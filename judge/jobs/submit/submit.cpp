#include "jobs/submit/submit.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "base/text.h"
#include "evaluate/evaluation.h"
#include "jobs/submit/sites/sites.h"
#include "package/lookup.h"
#include "prepare/prepare.h"
#include "source/definitions.h"
#include "source/source_files.h"
#include "toolchain/placeholders.h"

namespace judge {
namespace {

/// Makes the one file that a judge is to get: bundled if it is C or C++, in UTF-8, and under a name that judges take.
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

struct FinalCheck {
    Strings objections = {};
    std::optional<RunResult> run = {};  ///< There is one if it was run, or does not compile.
};

/// Checks that these very bytes fit the limit, compile alone in an empty folder and pass the cases, if any are
/// `prepared`. The user's own files are not read again, as they may have been saved since.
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
        if (prepared->lacks_tool_accepts() && run.verdict() == Verdict::UNCHECKED)
            check.objections.emplace_back("it is not known whether the testing tool accepts it; pass --tool-accepts");
    }
    return check;
}

/// If the problem's own site does not take the solution's language, it names a solution that it does take.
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

SiteRequest site_request_for(const SubmitRequest& request, const Problem& problem, const fs::path& solution) {
    const Duration timeout = std::clamp<Duration>(request.patience, std::chrono::seconds(1), HttpOptions().timeout);
    return {.url = request.url.empty() ? std::nullopt : std::optional(Address::require(request.url, "--url")),
            .contest = request.contest,
            .problem = request.problem,
            .language = request.language,
            .problem_guesses = problem_guesses(problem, solution),
            .page = Address::parse(problem.metadata.url),
            .http = {request.allows_plain_http, timeout}};
}

FinalCheck check_locally(const JobContext& context, const FoundProblem& found, const Overrides& overrides,
                         const Submission& submission, std::optional<Bytes> limit, SubmitObserver& observer) {
    std::optional<PreparedProblem> prepared;
    if (const Problem asked = as_asked_for(found.problem, overrides); asked.has_cases() && !asked.lacks_interactor())
        prepared = prepare(context, found.problem, overrides, {found.part});
    FinalCheck check = check_submission(context, found.problem, prepared, submission, limit);
    if (check.run) observer.checked(*check.run);
    if (!prepared)
        context.observer.note("no cases", "there are no local cases that it can be run on, so it is only compiled");
    if (check.run && check.run->verdict() == Verdict::UNCHECKED && check.objections.empty())
        context.observer.note("unchecked", "some inputs have no answer, so there it is only seen to end well");
    return check;
}

void note_if_saved_again(const JobContext& context, const fs::path& solution, const Submission& submission) {
    try {
        if (submission_of(context.toolchain, solution).source == submission.source) return;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a file that is gone has changed too.
    }
    context.observer.note(
        "saved again",
        fmt::format("{} has changed since it was read; what was checked is what is handed on", solution));
}

Judgement send_and_await(const JobContext& context, OnlineJudge& judge, const fs::path& solution,
                         const Submission& submission, Duration patience, SubmitObserver& observer) {
    const auto redacted = [&](const std::string& text) { return judge.http().redacted(text); };
    std::string id;
    std::string outcome = "not submitted";
    try {
        const Destination to = judge.prepare(submission);
        observer.confirm({redacted(to.judge), redacted(to.contest), redacted(to.problem), redacted(to.language)},
                         redacted(submission.file_name), Bytes{submission.source.size()});
        note_if_saved_again(context, solution, submission);
        outcome = "it is unknown whether it was submitted; before you send it again, look at " + judge.page_of("");
        id = judge.send(submission);
        outcome = "it is submitted; look for the verdict at " + judge.page_of(id);
        observer.submitted(redacted(id), judge.page_of(redacted(id)));
        const Judgement judgement = await_judgement(judge, id, patience, context.observer);
        return {judgement.state, redacted(judgement.words), redacted(judgement.detail)};
    } catch (const Interrupted&) {
        observer.interrupted(outcome);
        throw;
    } catch (const Error& fault) {
        const bool refused = id.empty() && dynamic_cast<const Refusal*>(&fault) != nullptr;
        throw Error("{}\n{}", redacted(fault.what()), refused ? "not submitted" : outcome);
    }
}

}  // namespace

SubmitResult submit(const JobContext& context, const SubmitRequest& request, SubmitObserver& observer) {
    const fs::path solution = existing_program(request.solution, "solution");
    const FoundProblem found = find_problem_for(solution, request.cases, "", context.toolchain.cache());
    const SiteRequest to = site_request_for(request, found.problem, solution);
    const Site& site = choose_site(request.site, to, found.problem);
    const Submission submission = submission_of(context.toolchain, solution);
    const std::unique_ptr<OnlineJudge> judge = site.connect != nullptr ? site.connect(to) : nullptr;
    const std::optional<Address>& page = to.url ? to.url : to.page;

    const bool is_pasted_at_own_site = !judge && to.page && page->host == to.page->host;
    const std::optional<Bytes> limit = judge ? std::optional(judge->source_limit()) : std::nullopt;
    const FinalCheck check = check_locally(context, found, request.overrides, submission, limit, observer);
    const Strings objections =
        (is_pasted_at_own_site ? objections_of_site(context.toolchain, found.problem, solution) : Strings()) +
        check.objections;
    if (!objections.empty() && !request.force) return {objections, check.run && check.run->verdict() == Verdict::JE};
    if (!objections.empty()) observer.objections_overruled(objections);

    if (judge) return {.judgement = send_and_await(context, *judge, solution, submission, request.patience, observer)};
    note_if_saved_again(context, solution, submission);
    return {.handed = hand_to_browser(context.toolchain.cache(), submission, solution, page)};
}

}  // namespace judge
