#include "jobs/submit/submit.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "base/text.h"
#include "jobs/submit/gate.h"
#include "jobs/submit/sites/sites.h"
#include "package/counterexamples.h"
#include "package/lookup.h"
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

    Placeholders names{{"stem", {stem}}};
    if (submission.type.syntax == Syntax::kotlin) names["kotlin_class"] = {kotlin_main_class(submission.source, stem)};
    if (submission.type.is_named_after_class()) {
        const JavaNames declared = java_names(submission.source, solution.stem());
        submission.file_name = declared.file + submission.type.extensions.front();
        names["class"] = {declared.main_class};
    }
    submission.main_class = fill_in({submission.type.main_class}, names).front();
    return submission;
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

void note_if_saved_again(const JobContext& context, const fs::path& solution, const Submission& submission) {
    try {
        if (submission_of(context.toolchain, solution).source == submission.source) return;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a file that is gone has changed too.
    }
    context.observer.note(
        "saved again",
        fmt::format("{} has changed since it was read; what was checked is what is handed on", solution));
}

Judgement send_and_await(const JobContext& context, OnlineJudge& judge, const fs::path& solution, Submission submission,
                         Duration patience, SubmitObserver& observer) {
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
    CasesBeside rest;
    Cache& cache = context.toolchain.cache();
    FoundProblem found = find_problem_for(solution, request.cases, "", cache, &rest);
    if (request.cases.empty()) add_counterexamples(found.problem, solution, request.overrides.programs(), cache);
    const SiteRequest to = site_request_for(request, found.problem, solution);
    const Site& site = choose_site(request.site, to, found.problem);
    const std::unique_ptr<OnlineJudge> judge = site.connect != nullptr ? site.connect(to) : nullptr;
    const std::optional<Address>& page = to.url ? to.url : to.page;
    const KnownJudge& own = found.problem.known_judge;
    const Target target{
        .known = (judge ? site.known : judge_of_page(page ? page->text : "", own)).with_standards_of(own),
        .source_limit = judge ? std::optional(judge->source_limit()) : std::nullopt,
        .is_own_site = !judge && to.page && page->host == to.page->host};
    Submission submission = submission_of(context.toolchain, solution);
    submission.end_with_one_of(split_words(target.known.endings));

    const GateResult check = check_for_judge(
        context, {solution, submission, found, rest, request.cases.empty(), request.overrides, target}, observer);
    if (!check.objections.empty() && !request.force) return {check.objections, check.has_judge_error};
    if (!check.objections.empty()) observer.objections_overruled(check.objections);

    if (judge) return {.judgement = send_and_await(context, *judge, solution, submission, request.patience, observer)};
    note_if_saved_again(context, solution, submission);
    return {.handed = hand_to_browser(cache, submission, solution, page)};
}

}  // namespace judge
