#pragma once

#include <optional>

#include "compare/cursor.h"
#include "model/comparison.h"

namespace judge {

/// Where line breaks do not count, a line that is a token short or long shows only later, as a difference between two
/// unrelated lines. This remembers where one side's line ended and the other's went on, so that it can be shown
/// instead. It never changes whether two streams differ.
class LineParting {
public:
    /// For a gap in which just one of the cursors is at the end of its line, and the other at a token.
    void note_uneven_gap(Cursor& output, Cursor& answer);
    /// For lines that end together. After a parting, that shows that the output is only laid out differently.
    void note_common_line_end() {
        if (parting_) forget();
    }
    void note_equal_tokens() { has_matched_since_ = true; }
    bool is_pending() const { return parting_.has_value(); }

    /// The parting if that explains `found`, else `found`.
    Difference clearest(Difference found) const;

private:
    void forget();

    std::optional<Difference> parting_;
    bool has_matched_since_ = false;
    bool layouts_differ_ = false;
};

}  // namespace judge
