#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/validation.h"

namespace judge {

/// A text after one kind of damage.
struct Damaged {
    std::string_view how;  ///< Completes "an input that is ...".
    std::string text;
    bool suspect;  ///< No sensible format allows it.
    bool is_text = true;
};

/// The text emptied, cut short, with an extra token, as junk and as bytes that are no text; none of them equal to it.
std::vector<Damaged> damaged_forms(const std::string& text, bool is_output);

/// Tries the validators on damaged inputs, and the checkers or the interactor on damaged outputs. A checker that then
/// crashes is a fault, but only a warning on bytes that are no text, on which most checkers in Python do.
/// Suspect damage that is accepted in every case that was tried is a warning.
void probe_jury(const JobContext& context, const PreparedProblem& prepared, const Validators& validators,
                Verification& verification);

}  // namespace judge
