#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/core/number.h"

namespace judge::input {

/// How close to the samples an input stays. Each is a format, and fits all inputs of those before it. A failure on a
/// closer input is more likely to be legal, so searches start there.
enum class Closeness {
    close,  ///< Whatever holds in every sample, even if it may well be chance.
    near,   ///< What is more likely a rule than not.
    wide,   ///< The format that is shown and saved, and the farthest that a search goes.
    sure,   ///< The same ranges, and only the rules that are hardly chance: for shrinking an input from elsewhere.
};

/// A rule that holds in every sample.
struct Guess {
    std::string rule;
    Closeness kept_until;
};

/// The guess at the ends of a number, a length or a count.
struct RangeGuess {
    struct Ends {
        Number low;
        std::optional<Number> high;  ///< None where `limit` says enough.
    };

    std::string name;
    Ends close;
    Ends near;
    Ends wide;
    std::string limit = {};  ///< As in "<= n".
    bool is_size = false;
    bool is_checked = false;  ///< A validator has been asked about the wide ends.
};

struct Guesses {
    std::vector<RangeGuess> ranges;
    std::vector<Guess> rules;
    /// The first name of each list or repeat whose index i a rule uses, and the label that things start at.
    std::map<std::string, int> indexed;
};

}  // namespace judge::input
