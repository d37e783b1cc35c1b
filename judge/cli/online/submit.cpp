#include "jobs/submit/submit.h"

#include "base/escape.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/solution_operand.h"
#include "jobs/submit/sites/sites.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct SubmitOptions : CommandOptions<SubmitRequest> {
    bool yes = false;
};

class SubmitDialogue final : public SubmitObserver {
public:
    SubmitDialogue(Console& console, bool says_yes) : console_(console), says_yes_(says_yes) {}

    void checked(const RunResult& run) override { console_.print(render_run(run, "", console_.style()) + '\n'); }
    void objections_overruled(const Strings& objections) override {
        console_.say(render_overruled(objections, console_.style()));
    }
    void confirm(const Destination& destination, const std::string& file_name, Bytes size) override {
        console_.print(render_destination(destination, file_name, size, console_.style()));
        if (!says_yes_ && !console_.ask("Submit?"))
            throw Error("{}", Console::can_ask() ? "you did not say yes" : "nobody said yes; pass --yes");
    }
    void submitted(const std::string& id, const std::string& page) override {
        console_.print(printable(fmt::format("submitted as {}: {}", id, page)) + '\n');
    }
    void interrupted(const std::string& outcome) override { print_error(outcome); }

private:
    Console& console_;
    bool says_yes_;
};

int run_submit(const SubmitOptions& options) {
    CommandContext context(options.judging.workers);
    SubmitDialogue dialogue(context.console, options.yes);
    const SubmitResult result = submit(context.job, options.request, dialogue);
    context.console.say(render_submission(result, context.console.style()));
    if (result.handed) return 0;
    if (!result.judgement) return result.has_local_judge_error ? 2 : 1;
    if (result.judgement->state == Judgement::State::judge_error) return 2;
    return result.judgement->state == Judgement::State::accepted ? 0 : 1;
}

}  // namespace

Action define_submit(CLI::App& command) {
    const auto options = std::make_shared<SubmitOptions>();
    SubmitRequest& request = options->request;
    add_solution_operand(command, request.solution, "one source file");
    command.add_option("CASES", request.cases, "to check it on first, as for `judge test`");
    Strings names;
    for (const Site& site : sites()) names.push_back(site.name);
    add_choice(
        command, "--to", names, [&request](std::size_t place) { request.site = sites()[place].name; },
        "the kind of judge (default: by the problem's page, or SUBMITBASEURL)");
    add_value(command, "--url", "URL", request.url, "the judge's address; for the browser, the page");
    add_value(command, "--contest", "NAME", request.contest, "the contest; for Dodona, the course's number");
    add_value(command, "--problem", "NAME", request.problem,
              "the problem as the judge knows it (default: by its page or the file's name)");
    add_value(command, "--language", "NAME", request.language,
              "the language as the judge knows it, or an extension (default: the file's)");
    command.add_flag("-y,--yes", options->yes, "do not ask");
    command.add_flag("--force", request.force, "send it even if it fails the local checks");
    command.add_flag("--allow-http", request.allows_plain_http, "send credentials over plain HTTP to another machine");
    add_seconds_option(command, request.patience, "how long to wait for the verdict");
    add_judging_options(command, request.overrides, options->judging);
    command.remove_option(command.get_option("--validator"));
    command.footer(R"(Credentials are in ~/.netrc for DOMjudge, ~/.kattisrc for Kattis, and DODONA_TOKEN or
~/.config/judge/dodona-token for Dodona. Exit status: 0 accepted; 1 another verdict,
or it fails the local checks; 2 it could not be submitted, or no verdict was learnt.
With --to browser it is 0, though nothing is submitted until you paste.

Examples:
  judge submit
  judge submit b.py --to domjudge --url https://judge.example/ --contest finals
  judge submit hello.cpp --to kattis --yes)");
    return [options] {
        // Whatever is named is what is sent, also if it does not look like a program.
        SubmitRequest& given = options->request;
        if (given.solution.empty()) settle_solution(given.solution, given.cases, given.overrides);
        return run_submit(*options);
    };
}

}  // namespace judge
