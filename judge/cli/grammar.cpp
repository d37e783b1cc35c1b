#include "cli/grammar.h"

#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/option_values.h"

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
constexpr Operand kProblem{"PROBLEM", true, false, kProblems.set};

Subcommand test_command() {
    const Flags own{
        kOnly,
        {"--fail-fast", nullptr, "stop at the first failure", [](Options& o, Text) { o.fail_fast = true; }},
        {"--watch", nullptr, "run again at every save, last failures first", [](Options& o, Text) { o.watch = true; }},
        kShard,
        {"--debug", nullptr, "run every case under sanitizers and library assertions",
         [](Options& o, Text) { o.debug = true; }},
        {"--dialogues", "FOLDER", "save the whole of each interactive run there",
         [](Options& o, Text text) { o.dialogues = text; }}};
    return {"test",
            "Run a solution on every case, and show the first failure",
            run_test,
            {kSolution, kCases},
            own + limit_flags() + jury_flags() + validator_flags() + worker_flags() + report_flags(),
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
            own + limit_flags() + jury_flags() + validator_flags() + worker_flags() + report_flags(),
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

Subcommand doctor_command() {
    return {"doctor",    "Show the compilers found and the containment in force", run_doctor, {}, worker_flags(),
            R"(Examples:
  judge doctor
  judge doctor --containment basic)"};
}

}  // namespace

const std::vector<Subcommand>& subcommands() {
    static const std::vector<Subcommand> all{test_command(), verify_command(), generate_command(),
                                             new_command(),  export_command(), doctor_command()};
    return all;
}

}  // namespace judge
