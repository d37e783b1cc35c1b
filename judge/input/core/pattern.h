#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "input/core/regex.h"

namespace judge::input {

/// A regular expression as a deterministic automaton. Matching takes one step for each byte and no stack, and
/// the generator walks the same states to make words. No library does this, since an exported validator must stand
/// alone.
class Pattern {
public:
    using State = std::uint16_t;
    static constexpr State kDead = 0;
    static constexpr State kStart = 1;

    /// Throws std::invalid_argument if it needs too many states.
    explicit Pattern(const Regex& regex);

    std::size_t size() const { return steps_.size(); }
    State after(State state, char byte) const { return steps_[state][static_cast<unsigned char>(byte)]; }
    bool accepts(State state) const { return accepts_[state]; }

    bool matches(std::string_view token) const {
        State state = kStart;
        for (const char byte : token) state = after(state, byte);
        return accepts(state);
    }

private:
    std::vector<std::array<State, 256>> steps_;
    std::vector<bool> accepts_;
};

}  // namespace judge::input
