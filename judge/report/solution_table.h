#pragma once

#include <vector>

#include "model/result.h"
#include "report/style.h"

namespace judge {

/// Names the case that decided a run and its message, or the compiler's first error. An accepted run has no reason.
std::string reason_for_verdict(const RunResult& run);

/// The table of `judge test --each`, whose rows are printed one by one as they come.
class SolutionTable {
public:
    SolutionTable(const Strings& names, std::size_t case_count, bool is_scored, const Style& style);

    std::string render_headings() const;
    std::string render_row(const std::string& name, const RunResult& run) const;
    /// Gives a line such as "27 AC, 2 WA, 1 CE of 30 solutions".
    std::string render_tally(const std::vector<RunResult>& runs) const;

private:
    /// The cells after the verdict.
    std::string figures(const std::string& passed, const std::string& score, const std::string& slowest) const;

    Style style_;
    std::size_t name_width_ = 0;
    std::size_t passed_width_;
    bool is_scored_;
};

}  // namespace judge
