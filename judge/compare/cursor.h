#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/byte_stream.h"
#include "base/text.h"
#include "model/comparison.h"

namespace judge {

/// A position in a stream, with a window of fixed size around it. Lines and tokens are counted only as bytes leave
/// the window, a block at a time, so that moving on costs nothing.
class Cursor {
public:
    static constexpr int kEnd = -1;

    static bool is_line_end(int byte) { return byte == '\n' || byte == kEnd; }

    /// `reach` bytes before and after the position can always be seen. The source is read `block` bytes at a time.
    Cursor(ByteStream& source, std::size_t reach, std::size_t block);

    /// The byte at the position, or kEnd.
    int peek() { return position_ != end_ || fill() ? static_cast<unsigned char>(*position_) : kEnd; }

    /// What can be had from the position on without reading.
    std::string_view available() const { return {position_, end_}; }
    void advance(std::size_t count) { position_ += count; }

    /// Whether the byte before the position belongs to a token.
    bool follows_token() const { return position_ != buffer_.get() && !is_space(position_[-1]); }

    /// Moves past whitespace, but not past a line break if `within_line`. Returns peek().
    int skip_space(bool within_line) {
        int byte = peek();
        for (; is_space(byte) && !(within_line && byte == '\n'); byte = peek()) advance(1);
        return byte;
    }

    /// Whether only whitespace lies between the position and the start of its line, or its end. Neither looks further
    /// than `reach` bytes.
    bool starts_line() const;
    bool ends_line();
    /// Whether the stream is seen to end with this line, but for whitespace.
    bool is_on_last_line();

    /// The token around the position, cut off `reach` bytes to either side.
    std::string_view token();
    /// Moves to the end of `part`, which token() just returned.
    void move_past(std::string_view part) { position_ = part.data() + part.size(); }

    /// The line around the position. With `mid_token`, the token that differs began before the position.
    Excerpt excerpt(bool mid_token);

private:
    struct Place {
        std::uint64_t line_breaks = 0;
        std::uint64_t tokens_begun = 0;  ///< Since the last line break.
        bool in_token = false;

        void pass(std::string_view bytes);
    };

    /// Reads more. False at the end of the stream.
    bool fill();
    void look_ahead(std::size_t count);

    ByteStream& source_;
    std::size_t reach_;
    std::size_t block_;
    std::size_t capacity_;
    std::unique_ptr<char[]> buffer_;
    const char* position_;
    char* end_;
    bool ended_ = false;
    Place dropped_;  ///< Where the window starts.
};

}  // namespace judge
