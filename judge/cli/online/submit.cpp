#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/ranges.h>

#include "base/escape.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/sha256.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/problem_setup.h"
#include "package/lookup.h"
#include "remote/desktop.h"
#include "remote/final_check.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct Site {
    std::string_view name;  ///< As --to has it.
    std::unique_ptr<OnlineJudge> (*make)(const SubmitRequest&);
    std::string_view domain;  ///< A problem whose page is there goes there.
};

constexpr std::array<Site, 4> kSites{{{"domjudge", domjudge, ""},
                                      {"kattis", kattis, "kattis.com"},
                                      {"dodona", dodona, "dodona.be"},
                                      {"browser", nullptr, ""}}};

const Site& choose_site(const Options& options, const SubmitRequest& request, const Problem& problem) {
    const auto named = [](std::string_view name) -> const Site& {
        return *std::ranges::find(kSites, name, &Site::name);
    };
    if (!options.submit.to.empty()) return named(options.submit.to);
    for (const std::optional<Address>& known : {request.url, request.page}) {
        for (const Site& site : kSites) {
            if (known && !site.domain.empty() && known->is_within(site.domain)) return site;
        }
    }
    const std::optional<Address> contest = Address::parse(from_environment("SUBMITBASEURL"));
    if (request.url || (contest && (!request.page || problem.is_package || request.page->host == contest->host)))
        return named("domjudge");
    if (request.page && contest)
        throw Error("the problem is from {}, and SUBMITBASEURL names {}; say --to browser or --to domjudge",
                    request.page->host, contest->host);
    if (request.page) return named("browser");
    throw Error("say where it goes: --to domjudge, kattis, dodona or browser");
}

SubmitRequest wishes_from(const Options& options, const Problem& problem, const fs::path& solution) {
    const SubmitOptions& given = options.submit;
    SubmitRequest request{.contest = given.contest,
                          .problem = given.problem,
                          .language = given.language,
                          .page = Address::parse(problem.url),
                          .http = {.allows_plain_http = given.allows_plain_http}};
    if (!given.url.empty()) request.url = Address::require(given.url, "--url");
    if (options.seconds)
        request.http.timeout = std::min(request.http.timeout, from_seconds(std::max(*options.seconds, 1.0)));
    // A title often opens with the label, as in "B. Two Piles".
    const std::string label = problem.title.substr(0, problem.title.find_first_of(".:-) "));
    request.problem_guesses = {
        problem.name, problem.title,
        label.size() < problem.title.size() && contains(".:)", problem.title.substr(label.size(), 1)) ? label : ""};
    // Where it is known which problem the cases are for, the file's name must not send it to another.
    const bool is_telling = problem.title.empty() && to_lower(solution.stem().native()) != "main";
    if (is_telling || problem.is_package)
        request.problem_guesses.insert(is_telling ? request.problem_guesses.begin() : request.problem_guesses.end(),
                                       solution.stem());
    return request;
}

class Submitter {
public:
    explicit Submitter(const Options& options)
        : options_(options),
          solution_(existing_program(options.solution, "solution")),
          bench_(options),
          console_(bench_.console()) {}

    int run() {
        Cache& cache = bench_.context().toolchain.cache();
        problem_ = options_.cases.empty() ? find_problem_for(solution_, "", cache)
                                          : find_cases(options_.cases, cache, solution_).problem;
        const SubmitRequest request = wishes_from(options_, problem_, solution_);
        const Site& site = choose_site(options_, request, problem_);
        submission_ = submission_of(bench_.context().toolchain, solution_);
        if (site.make == nullptr) return hand_to_browser(request);
        const std::unique_ptr<OnlineJudge> judge = site.make(request);
        const int status = check(judge->source_limit(), {});
        return status != 0 ? status : send(*judge);
    }

private:
    /// Returns the exit status if it must not be sent, else 0.
    int check(std::optional<Bytes> limit, Words objections) {
        const JobContext& context = bench_.context();
        const bool can_run =
            (!problem_.cases.empty() || problem_.generated_settings) &&
            (!problem_.needs_interactor || problem_.interactor || !options_.judging.interactor.empty());
        Docket docket{problem_, {}};
        docket.problem.cases.clear();
        if (can_run) docket = prepare_docket(context, options_, solution_);
        const FinalCheck found = check_submission(context, docket.problem, docket.jury, solution_, submission_, limit);
        if (found.run && (can_run || found.run->compile_error))
            console_.print(render_run(*found.run, "", console_.style()) + '\n');
        if (!can_run)
            console_.note("no cases", "there are no local cases that it can be run on, so it is only compiled");
        if (can_run && found.run && found.run->verdict() == Verdict::UNCHECKED)
            console_.note("unchecked", "some inputs have no answer, so there it is only seen to end well");
        objections = objections + found.objections;
        if (objections.empty()) return 0;
        const std::string reasons = printable(joined(objections, "; "));
        if (options_.submit.force) {
            console_.print(fmt::format("{} {}\n", console_.style().doubtful("going on, though"), reasons));
            return 0;
        }
        console_.print(
            fmt::format("{} {}\n--force goes on all the same\n", console_.style().bad("not submitted:"), reasons));
        return found.run && found.run->verdict() == Verdict::JE ? 2 : 1;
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
        return options_.submit.yes || console_.ask("Submit?");
    }

    int send(OnlineJudge& judge) {
        constexpr double kUsualPatience = 300;
        std::string id;
        std::string outcome = "not submitted";
        try {
            if (!confirm(judge.prepare(submission_), judge.http()))
                throw Refusal("{}", Console::can_ask() ? "you did not say yes" : "nobody said yes; pass --yes");
            outcome = "it is unknown whether it was submitted; before you send it again, look at " + judge.page_of("");
            id = judge.send(submission_);
            outcome = "it is submitted; look for the verdict at " + judge.page_of(id);
            console_.print(printable(fmt::format("submitted as {}: {}", judge.http().redacted(id),
                                                 judge.page_of(judge.http().redacted(id)))) +
                           '\n');
            return present(
                await_judgement(judge, id, from_seconds(options_.seconds.value_or(kUsualPatience)), console_),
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

    /// If the problem's own site does not take this language, it names a solution that it does take.
    Words objections_of_site() const {
        const auto is_taken = [&](const fs::path& source) {
            const Language* const language = language_of(source, bench_.context().toolchain.languages());
            return language != nullptr && std::ranges::count(problem_.site_languages, language->name) > 0;
        };
        if (problem_.site_languages.empty() || is_taken(solution_)) return {};
        const auto twin = std::ranges::find_if(problem_.variants, [&](const Variant& variant) {
            return !contains(variant.name, "/") && is_taken(variant.source);
        });
        return {
            fmt::format("{} takes only {}{}", problem_.url, fmt::join(problem_.site_languages, " and "),
                        twin == problem_.variants.end() ? "" : fmt::format(", so submit the twin {}", twin->source))};
    }

    int hand_to_browser(const SubmitRequest& request) {
        const std::optional<Address>& page = request.url ? request.url : request.page;
        const bool is_own_site = page && request.page && page->host == request.page->host;
        if (const int status = check(std::nullopt, is_own_site ? objections_of_site() : Words()); status != 0)
            return status;
        fs::path file = solution_;
        if (submission_.source != read_file(solution_)) {
            // It has to be there after the harness has ended, and the user's folder is not the harness's to litter.
            const CacheEntry entry = bench_.context().toolchain.cache().workspace(
                Sha256().add("to paste ").add(submission_.source).finish());
            write_atomically(file = entry.folder / submission_.file_name, submission_.source);
        }
        const Style& style = console_.style();
        console_.print(render_row(
            "source", {printable(shown(file)) + (copy_to_clipboard(file) ? " (on the clipboard)" : "")}, style));
        console_.print(render_row(
            "page",
            {page ? printable(page->text) + (open_in_browser(*page) ? " (opened)" : "") : "not known; --url names it"},
            style));
        console_.print("nothing is submitted until you paste the source there\n");
        return 0;
    }

    const Options& options_;
    fs::path solution_;
    CommandContext bench_;
    Console& console_;
    Problem problem_;
    Submission submission_;
};

}  // namespace

int run_submit(const Options& options) {
    return Submitter(options).run();
}

}  // namespace judge
