#include "cli/grammar.h"

#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/option_values.h"
#include "stress/input_generator.h"

namespace judge {
namespace {

using Text = const std::string&;

constexpr Operand kSolution{"SOLUTION", true, false, [](Options& o, Text text) { o.solution = text; }};
constexpr Operand kCases{"CASES", false, false, [](Options& o, Text text) { o.cases = text; }};
constexpr Operand kProblems{"PROBLEM", false, true, [](Options& o, Text text) { o.problems.push_back(text); }};
constexpr Flag kOnly{"--only", "GLOB", "run only these cases or groups; may be repeated",
                     [](Options& o, Text text) { o.only.push_back(text); }};

constexpr Flag kShard{"--shard", "I/N", "do the I-th of N parts of the work; `judge report` merges them",
                      [](Options& o, Text text) { o.shard = shard_from(text); }};
constexpr Flag kDebug{"--debug", nullptr, "run the solution under sanitizers and library assertions",
                      [](Options& o, Text) { o.debug = true; }};
constexpr Flag kReference{"--reference", "PROGRAM", "a solution that is known to be right (default: the problem's)",
                          [](Options& o, Text text) { o.reference = text; }};
constexpr Flag kGenerator{"--generator", "PROGRAM",
                          "prints an input for the seed in its first argument (default: the problem's)",
                          [](Options& o, Text text) { o.generator = text; }};
constexpr Flag kSeed{"--seed", "N", "the first seed, to repeat a search", [](Options& o, Text text) {
                         o.seed = static_cast<std::uint32_t>(whole_number_between("--seed", text, 0, kLargestSeed));
                     }};
constexpr Flag kSave{"--save", nullptr, "add what is found to the problem's cases",
                     [](Options& o, Text) { o.save = true; }};
constexpr Flag kSmallInput{"-o,--output", "X.in",
                           "where the input goes, with X.ans beside it (default: counterexample-N.in)",
                           [](Options& o, Text text) { o.output = text; }};

Flag seconds_flag(const char* help) {
    return {"--seconds", "S", help, [](Options& o, Text text) {
                o.seconds = number_between("--seconds", text, kLeastSeconds, kMostSeconds, "seconds");
            }};
}

Flags judging_flags() {
    return limit_flags() + jury_flags() + validator_flags() + worker_flags();
}

constexpr Operand kProblem{"PROBLEM", true, false, kProblems.set};

Subcommand test_command() {
    const Flags own{
        kOnly,
        {"--fail-fast", nullptr, "stop at the first failure", [](Options& o, Text) { o.fail_fast = true; }},
        {"--watch", nullptr, "run again at every save, last failures first", [](Options& o, Text) { o.watch = true; }},
        kShard,
        kDebug,
        {"--dialogues", "FOLDER", "save the whole of each interactive run there",
         [](Options& o, Text text) { o.dialogues = text; }}};
    return {"test",
            "Run a solution on every case, and show the first failure",
            run_test,
            {kSolution, kCases},
            own + judging_flags() + report_flags(),
            R"(SOLUTION is a source file, a folder of sources or an executable. CASES is a problem's name, a
package, a folder, a zip or one input file. Left out, it is the solution's own problem, else
test/ or tests/ beside it, else its own folder.

Examples:
  judge test mine.cpp secret_cards
  judge test a.py tests.zip -t 3 -e 1e-6
  judge test a.cpp --only 'sample/*' --debug)"};
}

Subcommand verify_command() {
    const Flags own{{"--all", nullptr, "run the remaining cases after a variant's first TLE",
                     [](Options& o, Text) { o.all = true; }},
                    kShard};
    return {"verify",
            "Check that the corpus is valid and every variant ends as expected",
            run_verify,
            {kProblems},
            own + judging_flags() + report_flags(),
            R"(PROBLEM is a name, a package or its zip. Left out, it is every problem of the kit.

Examples:
  judge verify
  judge verify secret_cards --all --junit report.xml)"};
}

Subcommand generate_command() {
    const Flags own{{"--update", nullptr, "record new hashes", [](Options& o, Text) { o.update = true; }}};
    return {"generate",           "Make the generated cases and missing answers, and check their hashes",
            run_generate,         {kProblems},
            own + worker_flags(),
            R"(Examples:
  judge generate
  judge generate secret_cards --update)"};
}

Subcommand stress_command() {
    const Flags own{kReference,
                    kGenerator,
                    seconds_flag("how long to search (default: 30)"),
                    {"--rounds", "N", "stop after so many rounds",
                     [](Options& o, Text text) { o.rounds = whole_number_between("--rounds", text, 1, kLargestSeed); }},
                    kSeed,
                    kSmallInput,
                    kSave,
                    kDebug};
    return {"stress",
            "Search for an input on which a solution fails, and shrink it",
            run_stress,
            {kSolution, {"PROBLEM", false, false, kCases.set}},
            own + judging_flags(),
            R"(A problem brings its own generators, reference, validator and checker.

Examples:
  judge stress mine.cpp secret_cards
  judge stress a.cpp --reference brute.py --generator gen.py -o small.in)"};
}

Subcommand shrink_command() {
    const Flags own{kReference, seconds_flag("how long to go on (default: 60); Ctrl-C keeps the best so far too"),
                    kSmallInput, kSave, kDebug};
    return {"shrink",
            "Make a failing input small",
            run_shrink,
            {kSolution,
             {"INPUT", true, false, [](Options& o, Text text) { o.input = text; }},
             {"PROBLEM", false, false, kCases.set}},
            own + judging_flags(),
            R"(It works out the input's format by itself. INPUT stays as it is.

Examples:
  judge shrink mine.cpp big.in secret_cards --save
  judge shrink a.cpp big.in --reference brute.py --validator valid.py)"};
}

Subcommand mutate_command() {
    const Flags own{kOnly, kReference, kGenerator, seconds_flag("the longest search for each survivor (default: 5)"),
                    kSeed, kSave};
    return {"mutate",
            "Find bugs that the corpus would let through",
            run_mutate,
            {{"PROBLEM", true, false, kCases.set}},
            own + judging_flags(),
            R"(It makes small changes to a copy of the reference. One that passes every case, but
fails on another valid input, shows a hole in the corpus.

Examples:
  judge mutate secret_cards
  judge mutate secret_cards --only sample)"};
}

Subcommand diff_command() {
    const Flags own{kOnly, seconds_flag("about how long to time them (default: 3)")};
    return {"diff",
            "Show what changed between two solutions: verdicts, time, memory",
            run_diff,
            {{"OLD", true, false, [](Options& o, Text text) { o.old_solution = text; }},
             {"NEW", true, false, kSolution.set},
             kCases},
            own + judging_flags() + report_flags(),
            R"(OLD is a solution, a git revision of NEW, or REVISION:PATH. The exit status is 1 for
a new failure or a clear slowdown.

Examples:
  judge diff old.cpp new.cpp secret_cards
  judge diff HEAD solution/secret_cards.cpp)"};
}

Subcommand report_command() {
    return {"report",
            "Merge saved reports and show them",
            run_report,
            {{"JSON", true, true, [](Options& o, Text text) { o.saved_reports.push_back(text); }}},
            report_flags(),
            R"(Shards become what a whole run would have given, with its exit status.

Examples:
  judge report shard-*.json --html report.html)"};
}

Subcommand new_command() {
    return {"new",
            "Add a small working problem to the kit, or start a kit",
            run_new,
            {{"NAME", true, false, [](Options& o, Text text) { o.name = text; }}},
            {},
            R"(Outside a kit, the working folder becomes one. Nothing is overwritten.

Examples:
  judge new two_piles)"};
}

Subcommand export_command() {
    const Flags own{{"-o,--output", "ZIP", "where to write it (default: PROBLEM.zip)",
                     [](Options& o, Text text) { o.output = text; }},
                    {"--format", "legacy|2025-09", "the version of the package format (default: 2025-09)",
                     [](Options& o, Text text) {
                         o.package_format =
                             static_cast<PackageFormat>(choice_among("--format", text, {"legacy", "2025-09"}));
                     }}};
    return {"export",
            "Write a self-contained package for a real judge",
            run_export,
            {kProblem},
            own + worker_flags(),
            R"(Kattis's problemtools takes the legacy format only.

Examples:
  judge export secret_cards -o cards.zip
  judge export gamesmanship --format legacy)"};
}

Subcommand listen_command() {
    const Flags own{
        {"--port", "N", "where to listen (default: the first free one that the extension posts to)",
         [](Options& o, Text text) { o.port = static_cast<int>(whole_number_between("--port", text, 0, 65'535)); }},
        {"--template", "FILE", "what a solution starts as (default: template.* in ~/.config/judge)",
         [](Options& o, Text text) { o.solution_template = text; }}};
    return {"listen",
            "Receive problems from the Competitive Companion browser extension",
            run_listen,
            {},
            own,
            R"(Each problem becomes a folder with its samples, its limits and a solution to start from.

Examples:
  judge listen
  judge listen --template ~/template.py)"};
}

Subcommand bundle_command() {
    const Flags own{{"-o,--output", "FILE", "where to write it (default: stdout)", kSmallInput.set}};
    return {"bundle",
            "Put a C or C++ solution and its local headers into one file",
            run_bundle,
            {kSolution},
            own,
            R"(A file with no local header comes out unchanged. `judge submit` bundles by itself.

Examples:
  judge bundle a.cpp -o whole.cpp)"};
}

Subcommand submit_command() {
    const Flags own{{"--to", "domjudge|kattis|dodona|browser",
                     "the kind of judge (default: by the problem's page, or SUBMITBASEURL)",
                     [](Options& o, Text text) {
                         choice_among("--to", o.submit.to = text, {"domjudge", "kattis", "dodona", "browser"});
                     }},
                    {"--url", "URL", "the judge's address; for the browser, the page",
                     [](Options& o, Text text) { o.submit.url = text; }},
                    {"--contest", "NAME", "the contest; for Dodona, the course's number",
                     [](Options& o, Text text) { o.submit.contest = text; }},
                    {"--problem", "NAME", "the problem as the judge knows it (default: by its page or the file's name)",
                     [](Options& o, Text text) { o.submit.problem = text; }},
                    {"--language", "NAME", "the language as the judge knows it (default: by the extension)",
                     [](Options& o, Text text) { o.submit.language = text; }},
                    {"-y,--yes", nullptr, "do not ask", [](Options& o, Text) { o.submit.yes = true; }},
                    {"--force", nullptr, "send it even if it fails the local checks",
                     [](Options& o, Text) { o.submit.force = true; }},
                    {"--allow-http", nullptr, "send credentials over plain HTTP to another machine",
                     [](Options& o, Text) { o.submit.allows_plain_http = true; }},
                    seconds_flag("how long to wait for the verdict (default: 300)")};
    return {"submit",
            "Check a solution, send it to a judge, and wait for the verdict",
            run_submit,
            {kSolution, kCases},
            own + limit_flags() + jury_flags() + worker_flags(),
            R"(Credentials are in ~/.netrc for DOMjudge, ~/.kattisrc for Kattis, and DODONA_TOKEN or
~/.config/judge/dodona-token for Dodona. Exit status: 0 accepted; 1 another verdict,
or it fails the local checks; 2 it could not be submitted, or no verdict was learnt.

Examples:
  judge submit main.cpp
  judge submit b.py --to domjudge --url https://judge.example/ --contest finals
  judge submit hello.cpp --to kattis --yes)"};
}

Subcommand completion_command() {
    const Flags own{{"--problems", nullptr, "print the problems' names, as the script asks for them",
                     [](Options& o, Text) { o.all = true; }}};
    return {"completion", "Print a script that completes commands and options in bash", run_completion, {}, own,
            R"(Examples:
  source <(judge completion))"};
}

Subcommand doctor_command() {
    return {"doctor",    "Show the compilers found and the containment in force", run_doctor, {}, worker_flags(),
            R"(Examples:
  judge doctor
  judge doctor --containment basic)"};
}

}  // namespace

const std::vector<Subcommand>& subcommands() {
    static const std::vector<Subcommand> all{test_command(),   verify_command(), generate_command(),  stress_command(),
                                             shrink_command(), mutate_command(), diff_command(),      report_command(),
                                             new_command(),    export_command(), listen_command(),    bundle_command(),
                                             submit_command(), doctor_command(), completion_command()};
    return all;
}

}  // namespace judge
