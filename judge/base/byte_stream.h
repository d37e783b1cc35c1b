#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace judge {

/// A stream of bytes that is read once, from start to end.
class ByteStream {
public:
    virtual ~ByteStream() = default;

    /// Waits for some bytes, puts them into `buffer` and returns their number: 0 only at the end.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

/// Reads a file that the caller keeps open, from `offset` on, without moving the descriptor's own position.
class FileStream final : public ByteStream {
public:
    explicit FileStream(int descriptor, std::size_t offset = 0) : descriptor_(descriptor), offset_(offset) {}
    std::size_t read(std::span<char> buffer) override;

private:
    int descriptor_;
    std::size_t offset_;
};

/// Bytes from memory, handed out in pieces of at most the given size.
class TextStream final : public ByteStream {
public:
    explicit TextStream(std::string text, std::size_t piece = 1 << 20) : text_(std::move(text)), piece_(piece) {}
    std::size_t read(std::span<char> buffer) override;

private:
    std::string text_;
    std::size_t piece_;
    std::size_t offset_ = 0;
};

/// Takes a stream piece by piece.
using Sink = std::function<void(std::string_view)>;

/// Passes all that is left in `source` to `sink`.
void drain(ByteStream& source, const Sink& sink);

}  // namespace judge
