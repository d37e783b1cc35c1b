#pragma once

#include <memory>
#include <optional>

#include "base/text.h"
#include "model/case.h"
#include "model/limits.h"
#include "model/verdict.h"

namespace judge {

/// The first bytes of a stream.
struct StreamStart {
    static constexpr Bytes kMost{1024};

    std::string text;
    bool clipped = false;

    void add(std::string_view bytes);
    static StreamStart of_file(int descriptor);
};

/// One line of an interactive run.
struct DialogueLine {
    bool from_solution = false;
    std::string text;
};

/// What a debug build made of a crash.
struct Diagnosis {
    std::string finding;      ///< As in "heap-buffer-overflow".
    std::string place;        ///< FILE:LINE in the user's own source; empty if no frame was theirs.
    std::string source_line;  ///< The text of that line.
};

/// The one of an input's rounds that a failure shows in.
struct RoundExcerpt {
    std::size_t number = 0;  ///< From 1.
    std::size_t count = 0;
    StreamStart input = {};
    std::optional<StreamStart> answer = {};
    std::optional<StreamStart> output = {};
    bool passes_alone = false;
};

/// What it takes to show why a case did not pass. Its size is bounded whatever the files' are.
struct Evidence {
    StreamStart input;
    std::optional<StreamStart> answer;
    std::optional<StreamStart> output;
    std::optional<Difference> difference;
    std::optional<RoundExcerpt> round;
    std::vector<DialogueLine> dialogue;  ///< The last lines.
    std::string error_output;            ///< The end of stderr.
    bool was_refused_memory = false;
    std::optional<Diagnosis> diagnosis;
    std::string description;
    std::string hint;      ///< A line for each piece of advice.
    std::string rendered;  ///< In a report that was read back, this stands for all of the above.
};

/// The score that a checker or interactor gave an output, if any.
struct Credit {
    std::optional<double> points = {};
    std::optional<double> share = {};  ///< Of what the case is worth.

    bool is_given() const { return points || share; }
    bool operator==(const Credit&) const = default;
};

struct CaseResult {
    std::string name;
    Verdict verdict = Verdict::JE;
    Duration cpu{};
    Duration wall{};
    Bytes memory{};
    std::string message = {};
    std::shared_ptr<Evidence> evidence = {};  ///< Only for the first few cases that did not pass.
    Strings messages_found = {};  ///< Those that were sought, and that the checker's message to the judges has.

    Credit credit = {};

    bool failed() const { return verdict != Verdict::AC && verdict != Verdict::UNCHECKED; }
    /// An allocation that is refused counts, as its size may come from a stray read.
    bool has_crashed() const { return verdict == Verdict::RTE || (evidence && evidence->was_refused_memory); }
    bool exceeds_a_limit() const {
        return verdict == Verdict::TLE || verdict == Verdict::MLE || verdict == Verdict::OLE;
    }
    /// For an Error, where the evidence is not shown.
    std::string message_and_hint() const {
        return evidence && !evidence->hint.empty() ? message + '\n' + evidence->hint : message;
    }
};

/// A new input on which a solution fails.
struct Counterexample {
    TextCase text_case;
    CaseResult result;
};

struct GroupResult {
    std::string name;
    std::optional<Verdict> verdict = {};  ///< None if it was skipped, or if cases that were not run might fail it.
    double score = 0;
    std::optional<double> max_score = {};  ///< None if it is unbounded.
    std::string remark = {};               ///< Why it has no verdict, or no score.

    bool operator==(const GroupResult&) const = default;
};

/// What a run earns on a scoring problem.
struct Score {
    GroupResult total;
    std::vector<GroupResult> groups = {};  ///< In corpus order, each before those inside it.
    bool is_complete = true;               ///< No case that was not run could have changed it.
    bool lower_is_better = false;

    bool operator==(const Score&) const = default;
};

/// One solution on one problem.
struct RunResult {
    std::string problem;
    std::string solution;
    Limits limits;
    std::vector<CaseResult> cases = {};  ///< In corpus order.
    std::size_t cases_not_run = 0;
    std::optional<std::string> compile_error = {};
    std::optional<Score> score = {};
    /// A shard has no score, but the groups with their scoring and their cases' names, to work it out from all shards.
    std::shared_ptr<const Group> groups_to_score = {};
    Strings warnings = {};        ///< The compiler's, about the solution's own files.
    bool has_no_program = false;  ///< It is a hand-in, and `compile_error` says why nothing in it could be built.

    const char* why_not_run() const { return has_no_program ? "has nothing to run" : "does not compile"; }
    /// JE if any case has it, else that of the first case that failed, else UNCHECKED if any case is.
    Verdict verdict() const;
    /// The case that verdict() comes from; null if all are accepted.
    const CaseResult* deciding_case() const;
    std::size_t count(Verdict verdict) const;
    std::size_t case_count() const { return cases.size() + cases_not_run; }
    Duration slowest() const;
    Bytes peak_memory() const;
};

/// A variant's run, and whether it ended as expected.
struct VariantResult {
    std::string name;
    std::string expected;  ///< As in "WA".
    RunResult run;
    std::string complaint = {};  ///< Empty if it ended as expected.
    std::string culprit = {};    ///< The case that the complaint is about, if any.
    std::size_t place = 0;       ///< Among the problem's variants, which shards divide among them.
};

/// The regression check of one problem.
struct Verification {
    std::string problem;
    Limits limits;
    std::size_t case_count = 0;
    bool time_limit_is_inferred = false;
    std::vector<VariantResult> variants = {};
    Strings faults = {};       ///< In the corpus: an invalid input, a hash that differs.
    Strings jury_faults = {};  ///< A checker or validator that is itself broken.
    Strings warnings = {};
    bool inputs_are_validated = true;
    std::size_t result_count = 0;      ///< A result is a solution's on a case, or the jury's on a file.
    std::size_t remembered_count = 0;  ///< This many results were taken from an earlier run.

    bool passed() const;
    bool has_judge_error() const;
};

}  // namespace judge
