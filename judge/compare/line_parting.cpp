#include "compare/line_parting.h"

#include <algorithm>

namespace judge {

void LineParting::note_uneven_gap(Cursor& output, Cursor& answer) {
    if (parting_ || layouts_differ_) return;
    const bool output_ends = Cursor::is_line_end(output.peek());
    Cursor& ended = output_ends ? output : answer;
    Cursor& goes_on = output_ends ? answer : output;
    if (ended.starts_line()) return;  // A blank line, or the end.

    parting_ = {.expected = answer.excerpt(false), .got = output.excerpt(false)};
    has_matched_since_ = false;
    // One side has a list on its only line, and the other has a line for each item.
    const bool is_lone_token = (output_ends ? parting_->got : parting_->expected).token == 2;
    if (is_lone_token && goes_on.is_on_last_line() && !ended.is_on_last_line()) forget();
}

void LineParting::forget() {
    parting_.reset();
    layouts_differ_ = true;
}

Difference LineParting::clearest(Difference found) const {
    if (!parting_) return found;
    // Equal tokens may hide the shift for a while, as in a grid of zeros. Both sides then go through lines alike.
    const auto [fewer, more] =
        std::minmax({found.got.line - parting_->got.line, found.expected.line - parting_->expected.line});
    if (!has_matched_since_ || (fewer > 0 && more - fewer <= 1)) return *parting_;
    return found;
}

}  // namespace judge
