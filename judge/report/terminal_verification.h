#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/result.h"
#include "report/style.h"

namespace judge {

/// The table of variants, row by row. Its columns are set before any variant has run.
class VariantTable {
public:
    /// It looks only at the variants' names and at what is expected of them.
    VariantTable(const Verification& verification, const Style& style);

    /// The first row comes with the headings.
    std::string render_row(const VariantResult& variant);

private:
    std::string aligned(const Strings& cells) const;

    Style style_;
    std::array<std::size_t, 5> widths_{};
    bool has_headings_ = false;
};

/// The line above the table: the problem, its cases and its limits.
std::string render_verification_title(const Verification& verification, const Style& style);

/// What follows the table: whatever is wrong.
std::string render_findings(const Verification& verification, const Style& style);

/// Shows the title, the table and the findings.
std::string render_verification(const Verification& verification, const Style& style);

/// The closing line for several problems.
std::string render_conclusion(const std::vector<Verification>& verifications, const Style& style);

}  // namespace judge
