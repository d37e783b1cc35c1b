#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "input/core/pattern.h"

namespace judge::input {

/// Makes words that match a pattern. It keeps to ASCII if the pattern lets it.
class WordMaker {
public:
    explicit WordMaker(Pattern pattern);

    /// The characters that some word has, in order.
    const std::string& alphabet() const { return alphabet_; }
    bool has_length(std::size_t length) const { return can_finish(Pattern::kStart, length); }
    std::size_t shortest() const;
    /// Nothing if words may be of any length.
    std::optional<std::size_t> longest() const;
    /// How many words there are; nothing if that is more than a list can use up.
    std::optional<std::size_t> count() const;
    /// All of them, in order. There must be a count.
    std::vector<std::string> all() const;

    /// `wish` names a character for each position, and `spare` gives random numbers for where the pattern does not
    /// allow that one. It then takes none of `avoided`, if it can. There must be a word of that length.
    std::string make(std::size_t length, const std::function<char(std::size_t)>& wish,
                     const std::function<std::size_t()>& spare, const std::string& avoided) const;

private:
    void explore(int last_byte);
    bool can_finish(Pattern::State state, std::size_t steps) const {
        if (steps >= finishers_.size()) steps = cycle_ + (steps - cycle_) % (finishers_.size() - cycle_);
        return finishers_[steps][state];
    }

    Pattern pattern_;
    std::vector<std::string> moves_;  ///< By state.
    std::string alphabet_;
    /// The states from which exactly so many steps can lead to a match. From `cycle_` on, the list repeats.
    std::vector<std::vector<bool>> finishers_;
    std::size_t cycle_ = 0;
};

}  // namespace judge::input
