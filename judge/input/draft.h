#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/format_file.h"
#include "input/inference/extents.h"
#include "input/inference/guess.h"

namespace judge::input {

/// A format as it is inferred from samples, with each guess still apart.
struct Draft {
    std::string layout;
    Strings facts;  ///< The rules that belong to the layout: lengths that a number counts.
    Guesses guesses;
    /// False if part of the layout only takes whatever comes, or the samples are not spaced as it says. New inputs
    /// should then be samples with a few values changed.
    bool is_understood = true;

    /// With a remark on each guess.
    std::string text(Closeness closeness = Closeness::wide) const;
    FormatFile format(Closeness closeness = Closeness::wide) const { return {"the inferred format", text(closeness)}; }
};

/// Every sample fits it at any closeness, if spacing does not count. There must be one.
Draft draft_format(const std::vector<std::string_view>& samples, Reading reading = Reading::careful);

/// Only the layout of one input, which takes any tokens. Nothing if the language cannot say it.
std::optional<FormatFile> draft_layout(std::string_view input);

/// One that takes any lines of any tokens, with what the samples show of those.
Draft formless_draft(const std::vector<std::string_view>& samples);

}  // namespace judge::input
