#include <algorithm>

#include "base/escape.h"
#include "base/interrupt.h"
#include "base/sha256.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "jobs/submit/desktop.h"
#include "jobs/submit/final_check.h"
#include "jobs/submit/sites.h"
#include "package/lookup.h"
#include "package/new_case.h"
#include "prepare/prepare.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct SubmitOptions {
    std::string solution;
    std::string cases;
    std::string site;
    std::string url;
    SubmitRequest request;
    bool yes = false;
    bool force = false;
    double verdict_wait_seconds = 300;
    JudgingOptions judging;
};

class Submitter {
public:
    explicit Submitter(const SubmitOptions& options)
        : options_(options),
          solution_(existing_program(options.solution, "solution")),
          context_(options.judging.workers),
          found_(find_problem_for(solution_, options.cases, "", context_.toolchain.cache())) {}

    int run() {
        SubmitRequest request = options_.request;
        if (!options_.url.empty()) request.url = Address::require(options_.url, "--url");
        request.page = Address::parse(found_.problem.metadata.url);
        request.problem_guesses = problem_guesses(found_.problem, solution_);
        request.http.timeout =
            std::min(request.http.timeout, from_seconds(std::max(options_.verdict_wait_seconds, 1.0)));
        const Site& site = choose_site(options_.site, request, found_.problem);
        submission_ = submission_of(context_.toolchain, solution_);
        if (site.connect == nullptr) return hand_to_browser(request);
        const std::unique_ptr<OnlineJudge> judge = site.connect(request);
        const int status = check(judge->source_limit(), {});
        return status != 0 ? status : send(*judge);
    }

private:
    /// Returns the exit status if it must not be sent, else 0.
    int check(std::optional<Bytes> limit, Strings objections) {
        const Problem& problem = found_.problem;
        const Overrides& overrides = options_.judging.overrides;
        std::optional<PreparedProblem> prepared;
        if (const Problem asked = as_asked_for(problem, overrides); asked.has_cases() && !asked.lacks_interactor())
            prepared = prepare(context_.job, problem, overrides, {found_.part});
        const FinalCheck found = check_submission(context_.job, problem, prepared, submission_, limit);
        if (found.run) console_.print(render_run(*found.run, "", console_.style()) + '\n');
        if (!prepared)
            console_.note("no cases", "there are no local cases that it can be run on, so it is only compiled");
        if (found.run && found.run->verdict() == Verdict::UNCHECKED)
            console_.note("unchecked", "some inputs have no answer, so there it is only seen to end well");
        objections = objections + found.objections;
        if (objections.empty()) return 0;
        const std::string reasons = printable(joined(objections, "; "));
        if (options_.force) {
            console_.print(fmt::format("{} {}\n", console_.style().doubtful("going on, though"), reasons));
            return 0;
        }
        console_.print(
            fmt::format("{} {}\n--force goes on all the same\n", console_.style().bad("not submitted:"), reasons));
        return found.run && found.run->verdict() == Verdict::JE ? 2 : 1;
    }

    void note_if_saved_again() {
        try {
            if (submission_of(context_.toolchain, solution_).source == submission_.source) return;
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a file that is gone has changed too.
        }
        console_.note(
            "saved again",
            fmt::format("{} has changed since it was read; what was checked is what is handed on", solution_));
    }

    bool confirm(const Destination& to, const Http& http) {
        const std::string file =
            fmt::format("{}, {}", submission_.file_name, describe(Bytes{submission_.source.size()}));
        for (const auto& [label, text] : {std::pair("judge", to.judge),
                                          {"contest", to.contest},
                                          {"problem", to.problem},
                                          {"language", to.language},
                                          {"file", file}}) {
            console_.print(render_row(label, {keep_start(printable(http.redacted(text)), 200)}, console_.style()));
        }
        return options_.yes || console_.ask("Submit?");
    }

    int send(OnlineJudge& judge) {
        std::string id;
        std::string outcome = "not submitted";
        try {
            if (!confirm(judge.prepare(submission_), judge.http()))
                throw Refusal("{}", Console::can_ask() ? "you did not say yes" : "nobody said yes; pass --yes");
            note_if_saved_again();
            outcome = "it is unknown whether it was submitted; before you send it again, look at " + judge.page_of("");
            id = judge.send(submission_);
            outcome = "it is submitted; look for the verdict at " + judge.page_of(id);
            console_.print(printable(fmt::format("submitted as {}: {}", judge.http().redacted(id),
                                                 judge.page_of(judge.http().redacted(id)))) +
                           '\n');
            return present(await_judgement(judge, id, from_seconds(options_.verdict_wait_seconds), console_),
                           judge.http());
        } catch (const Interrupted&) {
            print_error(outcome);
            throw;
        } catch (const Error& fault) {
            const bool refused = id.empty() && dynamic_cast<const Refusal*>(&fault) != nullptr;
            throw Error("{}\n{}", judge.http().redacted(fault.what()), refused ? "not submitted" : outcome);
        }
    }

    int present(const Judgement& judgement, const Http& http) {
        const bool accepted = judgement.state == Judgement::State::accepted;
        StreamStart detail;
        detail.add(http.redacted(judgement.detail));
        const Style& style = console_.style();
        console_.print(
            style.as(accepted ? Verdict::AC : Verdict::WA, keep_start(printable(http.redacted(judgement.words)), 200)) +
            '\n');
        if (!detail.text.empty()) console_.print(render_row("says", first_lines(detail, 15, style), style));
        if (judgement.state == Judgement::State::judge_error) return 2;
        return accepted ? 0 : 1;
    }

    int hand_to_browser(const SubmitRequest& request) {
        const std::optional<Address>& page = request.url ? request.url : request.page;
        const bool is_own_site = page && request.page && page->host == request.page->host;
        const Strings objections =
            is_own_site ? objections_of_site(context_.toolchain, found_.problem, solution_) : Strings();
        if (const int status = check(std::nullopt, objections); status != 0) return status;

        note_if_saved_again();
        // The clipboard is filled from a copy, since the user's file may be saved again at any moment. The copy has to
        // outlast the harness, and goes into the cache rather than among the user's files.
        const CacheEntry entry =
            context_.toolchain.cache().workspace(Sha256().add("to paste ").add(submission_.source).finish());
        const fs::path copy = entry.folder / submission_.file_name;
        write_atomically(copy, submission_.source);
        const std::string source = printable(shown(file_holds(solution_, submission_.source) ? solution_ : copy)) +
                                   (copy_to_clipboard(copy) ? " (on the clipboard)" : "");
        const std::string address =
            page ? printable(page->text) + (open_in_browser(*page) ? " (opened)" : "") : "not known; --url names it";
        console_.print(render_row("source", {source}, console_.style()) +
                       render_row("page", {address}, console_.style()) +
                       "nothing is submitted until you paste the source there\n");
        return 0;
    }

    const SubmitOptions& options_;
    fs::path solution_;
    CommandContext context_;
    Console& console_ = context_.console;
    const FoundProblem found_;
    Submission submission_;
};

}  // namespace

Action define_submit(CLI::App& command) {
    const auto options = std::make_shared<SubmitOptions>();
    SubmitRequest& request = options->request;
    command.add_option("SOLUTION", options->solution, "one source file")->required();
    command.add_option("CASES", options->cases, "to check it on first, as for `judge test`");
    Strings names;
    for (const Site& site : sites()) names.push_back(site.name);
    add_choice(
        command, "--to", names, [options](std::size_t place) { options->site = sites()[place].name; },
        "the kind of judge (default: by the problem's page, or SUBMITBASEURL)");
    add_value(command, "--url", "URL", options->url, "the judge's address; for the browser, the page");
    add_value(command, "--contest", "NAME", request.contest, "the contest; for Dodona, the course's number");
    add_value(command, "--problem", "NAME", request.problem,
              "the problem as the judge knows it (default: by its page or the file's name)");
    add_value(command, "--language", "NAME", request.language,
              "the language as the judge knows it, or an extension (default: the file's)");
    command.add_flag("-y,--yes", options->yes, "do not ask");
    command.add_flag("--force", options->force, "send it even if it fails the local checks");
    command.add_flag("--allow-http", request.http.allows_plain_http,
                     "send credentials over plain HTTP to another machine");
    add_seconds_option(command, options->verdict_wait_seconds, "how long to wait for the verdict");
    add_judging_options(command, options->judging);
    command.remove_option(command.get_option("--validator"));
    command.footer(R"(Credentials are in ~/.netrc for DOMjudge, ~/.kattisrc for Kattis, and DODONA_TOKEN or
~/.config/judge/dodona-token for Dodona. Exit status: 0 accepted; 1 another verdict,
or it fails the local checks; 2 it could not be submitted, or no verdict was learnt.

Examples:
  judge submit main.cpp
  judge submit b.py --to domjudge --url https://judge.example/ --contest finals
  judge submit hello.cpp --to kattis --yes)");
    return [options] { return Submitter(*options).run(); };
}

}  // namespace judge
