#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "shrink/editable_parts.h"
#include "shrink/regularities.h"
#include "shrink/shrink.h"

namespace judge {

/// The smallest input so far, seen as one shape.
class ShrinkState {
public:
    /// Thrown through the passes when the oracle has no more time.
    struct OutOfTime : std::exception {};

    /// `text` must have the shape, and is kept up to date. No text is put to the oracle twice.
    ShrinkState(std::string& text, Shape shape, const Oracle& oracle, std::unordered_set<std::size_t>& tried,
                bool keeps_spacing);

    const EditableParts& editable() const { return view_->editable; }
    bool is_validated() const { return oracle_.validates; }
    std::size_t improvements() const { return improvements_; }

    /// Adopts the edited text if it has the shape and still fails. Views from editable() are then invalid.
    bool attempt(std::vector<Edit> edits);

private:
    struct View {
        explicit View(std::string own) : text(std::move(own)) {}

        std::string text;
        TokenLines input{text};
        std::optional<ShapeMatch> matched;
        EditableParts editable;
    };

    std::string& best_;
    Shape shape_;
    const Oracle& oracle_;
    std::unordered_set<std::size_t>& tried_;
    bool keeps_spacing_;
    std::unique_ptr<View> view_;
    Columns columns_;
    std::optional<Regularities> regularities_;
    std::size_t improvements_ = 0;
};

// The passes. `effort` bounds into how many pieces anything is cut.

/// Removes rounds, lines, items and characters, together with their counts.
void remove_pieces(ShrinkState& state, std::size_t effort);

/// Lowers numbers and labels, and makes strings plainer.
void lower_values(ShrinkState& state, std::size_t effort);

/// Removes one piece and lowers some number above it by one: for counts that no shape has explained.
void remove_with_any_number(ShrinkState& state);

}  // namespace judge
