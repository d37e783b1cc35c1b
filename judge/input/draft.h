#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/interrupt.h"
#include "input/format_file.h"
#include "input/inference/extents.h"
#include "input/inference/observations.h"

namespace judge::input {

/// What the remark on a guessed rule starts with.
constexpr std::string_view kGuessMark = "# a guess";

/// A format as it is inferred from samples, with each guess still apart.
struct Draft {
    std::string layout;
    Strings facts;  ///< The rules that belong to the layout: lengths that a number counts.
    Guesses guesses;
    /// False if part of the layout only takes whatever comes, or the samples are not spaced as it says. New inputs
    /// should then be samples with a few values changed.
    bool is_understood = true;
    /// The layout alone, and what the samples show of each of its fields.
    std::optional<FormatFile> any_tokens = {};
    std::vector<Seen> seen = {};

    /// With a remark on each guess.
    std::string text(Confidence confidence = Confidence::strong) const;
    FormatFile format(Confidence confidence = Confidence::strong) const {
        return {"the inferred format", text(confidence)};
    }
    bool has_layout(const std::string& input) const { return !any_tokens.value().misfit_of(input, {Spacing::any}); }
    /// Their places among the guesses. The input must fit the wide format.
    std::vector<std::size_t> rules_broken_by(const std::string& input) const;
};

/// Texts that show more of a layout than the samples do. Nothing is guessed from their values.
struct LayoutEvidence {
    Strings fitting;
    Strings misfitting;
};

/// Every sample fits it at any confidence, if spacing does not count. There must be one. If it is understood, its
/// layout agrees with the evidence.
Draft draft_format(const std::vector<std::string_view>& samples, Reading reading = Reading::careful,
                   const LayoutEvidence& evidence = {}, const Checkpoint& checkpoint = throw_if_interrupted);

/// Only the layout of one input, which takes any tokens. Nothing if the language cannot say it.
std::optional<FormatFile> draft_layout(std::string_view input);

/// One that takes any lines of any tokens, with what the samples show of those.
Draft formless_draft(const std::vector<std::string_view>& samples, const Checkpoint& checkpoint = throw_if_interrupted);

}  // namespace judge::input
