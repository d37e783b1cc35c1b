#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "input/format_file.h"
#include "input/shrink/edits.h"
#include "input/shrink/shrink.h"

namespace judge {

/// This is thrown through inference and the passes when the oracle has no more time.
struct OutOfTime : std::exception {};

/// Throws OutOfTime if the oracle has no more time, and Interrupted after Ctrl-C.
void throw_if_out_of_time(const Oracle& oracle);

/// The smallest input so far, as one format reads it.
class ShrinkState {
public:
    /// `text` is kept up to date. No text is put to the oracle twice.
    ShrinkState(std::string& text, input::FormatFile format, input::ReadOptions options, const Oracle& oracle,
                std::unordered_set<std::size_t>& tried);

    /// Whether the first text fits the format. If it does not, nothing else may be called.
    bool fits() const { return parsed_ != nullptr; }
    const input::ParsedInput& parsed() const { return *parsed_; }
    const EditableParts& editable() const { return editable_; }
    std::size_t improvements() const { return improvements_; }

    /// From now on, values in rows of several count as being as low as they can be.
    void keep_rows() { lowers_rows_ = false; }
    /// Returns how near to zero the rules let a number go.
    std::int64_t least_size(const Cell& cell) const;
    /// Returns the character that others in a field's words are turned into.
    char plainest(input::Id field) const { return plainest_[field]; }

    /// Adopts the edited text if it fits and still fails. Views from editable() are then invalid.
    bool attempt(EditedText edits);
    void throw_if_out_of_time() const { judge::throw_if_out_of_time(oracle_); }

private:
    std::unique_ptr<input::ParsedInput> read_or_mend(std::string text) const;

    std::string& best_;
    input::FormatFile format_;
    input::ReadOptions options_;
    const Oracle& oracle_;
    std::unordered_set<std::size_t>& tried_;
    std::unique_ptr<input::ParsedInput> parsed_;
    EditableParts editable_;
    std::vector<char> plainest_;
    /// Each field has one least size for positive numbers, and one for negative ones.
    std::vector<std::pair<std::int64_t, std::int64_t>> least_sizes_;
    bool lowers_rows_ = true;
    std::size_t improvements_ = 0;
};

// The passes follow. `effort` bounds into how many pieces anything is cut.

/// With less effort than this, the passes try only what may take away a large share of the input.
constexpr std::size_t kUsualEffort = 16;

/// Removes rounds, lines, items and characters, together with their counts.
void remove_pieces(ShrinkState& state, std::size_t effort);

/// Removes vertices, by merging them along edges.
void contract_edges(ShrinkState& state, std::size_t effort);

/// Lowers numbers and labels, and makes strings plainer.
void lower_values(ShrinkState& state, std::size_t effort);

/// Removes one piece and lowers some number above it by one. This is for counts that no layout has explained.
void remove_with_any_number(ShrinkState& state);

/// Calls `remove` with halves, then quarters and so on, of something whose `size` falls whenever that succeeds.
void try_in_chunks(const std::function<std::size_t()>& size, std::size_t effort,
                   const std::function<void(std::size_t, std::size_t)>& remove);

}  // namespace judge
