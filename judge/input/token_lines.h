#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge::input {

/// A text as lines of tokens. All are views of the text, which must outlive this.
class TokenLines {
public:
    explicit TokenLines(std::string_view text);

    std::size_t size() const { return starts_.size() - 1; }
    std::span<const std::string_view> operator[](std::size_t line) const {
        return {tokens_.data() + firsts_[line], tokens_.data() + firsts_[line + 1]};
    }
    /// The lines from `first` to before `last`, with their line ends.
    std::string_view lines(std::size_t first, std::size_t last) const { return {starts_[first], starts_[last]}; }

private:
    std::vector<std::string_view> tokens_;
    std::vector<std::size_t> firsts_;
    std::vector<const char*> starts_;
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
std::string tidied(std::string_view text);

}  // namespace judge::input
