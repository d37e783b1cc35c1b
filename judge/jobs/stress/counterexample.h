#pragma once

#include <memory>
#include <optional>
#include <string>

#include "jobs/stress/inputs/statement_file.h"
#include "jobs/stress/same_failure.h"
#include "package/new_case.h"
#include "prepare/overrides.h"

namespace judge {

// `stress` and `shrink` start and end in the same way: with set_up() and with shrink_and_keep().

constexpr Duration kUsualShrinkingTime = std::chrono::seconds(60);

/// The names are as the user gave them, and all but `solution` may be empty.
struct CounterexampleRequest {
    std::string solution;
    std::string problem;
    std::string reference;
    std::string statement;
    bool is_statement_piped = false;  ///< Its file is gone when the command ends.
    std::string output;               ///< The input is written there, with its answer beside it.
    bool save = false;                ///< The counterexample is added to the problem's cases.
    bool debug = false;
    Overrides overrides;
};

/// Where the inputs of one job come from.
struct InputOrigin {
    std::string file = {};       ///< The file that is to be shrunk. It is empty for a search.
    std::string generator = {};  ///< The generator that the user named, if any.
    bool needs_answers = true;   ///< If no reference is named, the problem's own is taken.
};

struct CounterexampleSetup {
    const CounterexampleRequest& request;
    fs::path input_file;
    fs::path solution;
    fs::path reference;                         ///< It is empty if there is none.
    std::unique_ptr<TemporaryFolder> revision;  ///< It holds a reference that comes from git.
    /// All new inputs share their rules, so any limits of their own are moved from `settings` into `prepared`, where
    /// shrinking can raise them.
    PreparedProblem prepared;
    SharedSettings settings;
    NewCaseRules rules;
    std::optional<StatementFile> statement;
    Overrides overrides;       ///< They are the request's, with what the statement adds.
    fs::path found_generator;  ///< It is the gen.* beside the solution, if nothing names another.
};

/// Finds and prepares the problem, and builds its programs side by side.
CounterexampleSetup set_up(const JobContext& context, const CounterexampleRequest& request, const InputOrigin& origin);

/// Returns the solution to compare `solution` with: the problem's reference, or an accepted variant if that is the
/// solution itself. The path is empty if there is none.
fs::path reference_for(const Problem& problem, const fs::path& solution);
/// Says how to give a reference.
std::string advice_on_reference(const Problem& problem);

struct ShrinkingPlan {
    ShrinkGuide guide;
    std::optional<Duration> time;  ///< With none, the input is left whole.
    Strings unread = {};           ///< The guide knows nothing of these sentences of the statement.
};

/// Plans to shrink an input that the user or a generator has made. It keeps to the problem's format, or else to the
/// statement if the input fits that.
ShrinkingPlan plan_for_given_input(const CounterexampleSetup& setup, const InputTester& tester,
                                   const std::string& input);

/// A counterexample that has been written to a file.
struct KeptCounterexample {
    enum class Shrinking { skipped, finished, out_of_time, out_of_memory, interrupted };

    CaseResult result;  ///< Its name is that of the file.
    Strings warnings;   ///< The compiler gave these about the solution.
    Shrinking shrinking;
    Bytes first_size;
    Bytes size;
    fs::path original;  ///< The input as it was found is kept there, if it differs and had no file.
    Strings unchecked;  ///< No program could check these things, so the user has to.
    Strings doubts;     ///< They say why it may prove less than it seems to.

    Strings unread;     ///< It was not checked against these sentences of the statement.
    Strings flags;      ///< The command that repeats it needs these for what the statement says.
    bool stays_a_case;  ///< It lies beside the solution, where `test` and `submit` find it.
    fs::path case_to_repeat;
    /// Whether `judge test` fails on that case in the same way. If not, `judge shrink` does, given the right problem.
    bool is_repeated_by_test;
    fs::path problem_to_repeat;  ///< It is empty if the request's own operand will do.
};

/// After Ctrl-C, or if memory runs out, it keeps and returns the smallest example so far. The caller of an interrupted
/// one has to show it, and then call throw_if_interrupted().
KeptCounterexample shrink_and_keep(const CounterexampleSetup& setup, const SolutionUnderTest& subject,
                                   Counterexample example, const ShrinkingPlan& plan);

/// Fails now, rather than after a long search, if `output` cannot be written or would replace something else.
void check_output_path(const fs::path& output, const fs::path& given_input);

/// Ends the job with an Error, and keeps the input that led to it: at `output` if that replaces nothing.
[[noreturn]] void give_up(const std::string& cause, const std::string& input, const fs::path& output);

}  // namespace judge
