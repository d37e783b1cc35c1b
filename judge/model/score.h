#pragma once

#include <functional>

#include "model/case.h"
#include "model/result.h"

namespace judge {

/// What a case or a group comes to.
struct Grade {
    Verdict verdict;
    double score = 0;
    std::string fault = {};  ///< Why it is JE, if the score grader says so or breaks.
};

/// Runs the problem's score grader on a group's parts.
using ScoreGrader = std::function<Grade(const Strings& arguments, const std::vector<Grade>& parts)>;

/// The run with its score, if `root` has scoring. Its cases must have been through with_credit_checked(). One that
/// is missing earns nothing. Where a group's score is a judge error, its last case becomes JE and says why. In the
/// same way it takes on the grader's verdict, if that alone fails the run.
RunResult with_score(RunResult run, const Group& root, const ScoreGrader& grader = {});

/// Whether a case that fails and earns nothing makes the later ones of its group count for nothing.
bool is_settled_by_failure(const Scoring& scoring);

}  // namespace judge
