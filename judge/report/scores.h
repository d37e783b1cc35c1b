#pragma once

#include <utility>
#include <vector>

#include "model/result.h"
#include "report/style.h"

namespace judge {

/// Gives words such as "70 of 100".
std::string describe(const GroupResult& group);

/// Gives a run's total in the same way, with any remarks on it.
std::string describe(const Score& score);

/// Each group gets a line.
std::string render_groups(const Score& score, const Style& style);

/// Solutions against groups, as printable cells: the groups' names, what each is worth, and a row for each solution
/// that has a score. Empty if none has.
std::vector<Strings> score_table(const std::vector<std::pair<std::string, const RunResult*>>& runs);

}  // namespace judge
