#pragma once

#include "base/encoding.h"
#include "evaluate/jury.h"
#include "model/result.h"

namespace judge {

/// One solution before one problem's jury, ready to be tried on any case, by any number of workers at once.
class Evaluator {
public:
    Evaluator(const Problem& problem, const Jury& jury, const Program& solution, Limits limits, Observer& observer);

    /// Has each dialogue saved as FOLDER/CASE.interaction.
    void save_dialogues_in(const fs::path& folder) { dialogues_ = folder; }

    struct Attempt {
        CaseResult result;  ///< With evidence unless accepted.
        Outcome outcome;    ///< The solution's own.
    };

    /// With a `grace` above 1 the solution is only stopped at that multiple of its time limit, but is still judged
    /// against the limit.
    Attempt judge(Worker& worker, const Case& test, double grace = 1) const;

    const Program& solution() const { return solution_; }
    const Limits& limits() const { return limits_; }

private:
    class Hearing;

    const Jury& jury_;
    const Program& solution_;
    Limits limits_;
    Command command_;
    std::vector<NamedFiles> named_files_;  ///< Those that it may use,
    bool must_name_files_;                 ///< or has to.
    Observer& observer_;
    fs::path dialogues_;
};

/// Opens a case's file as if it had been saved cleanly, and tells the user once if it was not.
CleanFile open_case_file(const std::string& path, const fs::path& spare, Observer& observer);

/// Holds an output file against the case's answer, or before the checkers if there are any.
Ruling check_output_file(const Jury& jury, Worker& worker, const CaseFiles& files, const CaseSettings& settings);

}  // namespace judge
