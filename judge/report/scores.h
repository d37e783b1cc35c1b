#pragma once

#include <utility>
#include <vector>

#include "model/result.h"
#include "report/style.h"

namespace judge {

/// As in "70 of 100".
std::string describe(const GroupResult& group);

/// The same for a run, with what else there is to say of it.
std::string describe(const Score& score);

/// A line for each group.
std::string render_groups(const Score& score, const Style& style);

/// Solutions against groups, as printable cells: the groups' names, what each is worth, and a row for each solution
/// that has a score. Empty if none has.
std::vector<Strings> score_table(const std::vector<std::pair<std::string, const RunResult*>>& runs);

}  // namespace judge
