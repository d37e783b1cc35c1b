#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "input/core/parsed_input.h"

namespace judge::input {

/// A text as lines of tokens. All are views of the text, which must outlive this.
class TokenLines {
public:
    /// The tokens of one line.
    class Line {
        struct TokenAt {
            const TokenLines* all;
            std::string_view operator()(Offset token) const {
                return {all->text_.data() + all->token_starts_[token], all->token_sizes_[token]};
            }
        };

    public:
        Line(const TokenLines& all, Offset first, Offset last)
            : tokens_(std::views::iota(first, last), TokenAt{&all}) {}

        auto begin() const { return tokens_.begin(); }
        auto end() const { return tokens_.end(); }
        std::size_t size() const { return tokens_.size(); }
        bool empty() const { return size() == 0; }
        std::string_view front() const { return (*this)[0]; }
        std::string_view back() const { return (*this)[size() - 1]; }
        std::string_view operator[](std::size_t at) const { return tokens_[static_cast<std::ptrdiff_t>(at)]; }

    private:
        std::ranges::transform_view<std::ranges::iota_view<Offset, Offset>, TokenAt> tokens_;
    };

    explicit TokenLines(std::string_view text);

    std::size_t size() const { return starts_.size() - 1; }
    Line operator[](std::size_t line) const { return {*this, firsts_[line], firsts_[line + 1]}; }
    /// The lines from `first` to before `last`, with their line ends.
    std::string_view lines(std::size_t first, std::size_t last) const {
        return text_.substr(starts_[first], starts_[last] - starts_[first]);
    }

private:
    std::string_view text_;
    Offsets token_starts_;
    Offsets token_sizes_;
    Offsets firsts_;  ///< The first token of each line.
    Offsets starts_;
};

/// A whole number of up to 19 digits in its plain form: no plus sign and no leading zero.
std::optional<std::int64_t> integer_in(std::string_view token);

/// Replaces a part of a text, given as a view of it.
struct Edit {
    std::string_view place;
    std::string replacement = {};
};

/// An edit inside another's place is dropped.
std::string edited(std::string_view text, std::vector<Edit> edits);

/// With single spaces between tokens, none around them, and an end to the last line.
std::string tidied(std::string text);

}  // namespace judge::input
