#include "base/byte_stream.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/interrupt.h"

namespace judge {

std::size_t FileStream::read(std::span<char> buffer) {
    throw_if_interrupted();
    const ssize_t count = ::pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(offset_));
    if (count < 0) {
        const int cause = errno;
        std::error_code unnamed;
        const fs::path file = fs::read_symlink(fmt::format("/proc/self/fd/{}", descriptor_), unnamed);
        errno = cause;
        throw_errno("cannot read {}", file);
    }
    offset_ += static_cast<std::size_t>(count);
    return static_cast<std::size_t>(count);
}

std::size_t TextStream::read(std::span<char> buffer) {
    const std::size_t count = text_.copy(buffer.data(), std::min(buffer.size(), piece_), offset_);
    offset_ += count;
    return count;
}

void drain(ByteStream& source, const Sink& sink) {
    std::array<char, 1 << 16> buffer;
    while (const std::size_t count = source.read(buffer)) sink({buffer.data(), count});
}

}  // namespace judge
