#include "base/encoding.h"

#include <iconv.h>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/files.h"
#include "base/source.h"
#include "base/text.h"

namespace judge {
namespace {

using namespace std::string_view_literals;

/// Without a mark, UTF-16 is taken for certain only as whole lines of ASCII with every other byte zero.
bool is_unmarked_utf16(std::string_view start, std::size_t low_byte) {
    if (start.size() < 4 || start.size() % 2 != 0) return false;
    for (std::size_t i = 0; i < start.size(); i += 2) {
        const char letter = start[i + low_byte];
        if (start[i + 1 - low_byte] != '\0' || !(is_space(letter) || (letter > ' ' && letter <= '~'))) return false;
    }
    return contains(start, "\n");
}

Encoding encoding_of_start(std::string_view start) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kMarks{{{"\xEF\xBB\xBF", ""},
                                                                                   {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                                   {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                                   {"\xFF\xFE", "UTF-16LE"},
                                                                                   {"\xFE\xFF", "UTF-16BE"}}};
    for (const auto& [mark, charset] : kMarks) {
        if (start.starts_with(mark)) return {.charset = charset, .mark_size = mark.size()};
    }
    if (is_unmarked_utf16(start, 0)) return {.charset = "UTF-16LE"};
    if (is_unmarked_utf16(start, 1)) return {.charset = "UTF-16BE"};
    return {};
}

/// Passes the file on as UTF-8 without a mark. False if it is not in the charset that it claims.
bool decode(int descriptor, const Encoding& encoding, const Sink& sink) {
    FileSource source(descriptor);
    std::array<char, 4> mark{};
    source.read({mark.data(), encoding.mark_size});
    if (encoding.charset.empty()) {
        drain(source, sink);
        return true;
    }
    iconv_t opened = iconv_open("UTF-8", std::string(encoding.charset).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) throw_errno("cannot convert from {}", encoding.charset);
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string pending;
    bool valid = true;
    drain(source, [&](std::string_view bytes) {
        if (!valid) return;
        pending += bytes;
        std::vector<char> converted(pending.size() * 2);
        char* from = pending.data();
        char* to = converted.data();
        std::size_t left = pending.size();
        std::size_t room = converted.size();
        // EINVAL is a character that the next piece completes.
        valid = iconv(converter.get(), &from, &left, &to, &room) != static_cast<std::size_t>(-1) || errno == EINVAL;
        pending.erase(0, pending.size() - left);
        if (to != converted.data()) sink({converted.data(), to});
    });
    return valid && pending.empty();
}

void clean(int descriptor, const Encoding& encoding, const Sink& sink) {
    bool held_return = false;  // A piece ended in CR, and the next may open with LF.
    decode(descriptor, encoding, [&](std::string_view bytes) {
        if (!encoding.crlf) return encoding.cr_only ? sink(replace_all(bytes, "\r", "\n")) : sink(bytes);
        if (held_return && !bytes.starts_with('\n')) sink("\r");
        held_return = bytes.ends_with('\r');
        sink(replace_all(bytes.substr(0, bytes.size() - (held_return ? 1 : 0)), "\r\n", "\n"));
    });
    if (held_return) sink("\r");
}

}  // namespace

std::string Encoding::describe() const {
    std::vector<std::string_view> parts;
    if (!charset.empty() || mark_size > 0) parts.push_back(charset.empty() ? "a byte order mark" : charset);
    if (crlf || cr_only) parts.emplace_back(crlf ? "CRLF line ends" : "CR line ends");
    return fmt::format("{}", fmt::join(parts, " and "));
}

Encoding detect_encoding(int descriptor) {
    constexpr Bytes kStart = kibibytes(4);
    const std::string start = read_start(descriptor, kStart);
    Encoding encoding = encoding_of_start(start);
    bool has_return = false;
    bool has_newline = false;
    bool binary = false;
    char previous = '\0';
    const auto inspect = [&](std::string_view bytes) {
        has_newline = has_newline || contains(bytes, "\n");
        encoding.crlf = encoding.crlf || (previous == '\r' && bytes.starts_with('\n'));
        previous = bytes.back();
        if (!contains(bytes, "\r")) return;
        has_return = true;
        binary = binary || contains(bytes, "\0"sv);
        encoding.crlf = encoding.crlf || contains(bytes, "\r\n");
    };
    // Most files are small and clean, and have been read whole by now.
    if (encoding.is_clean() && start.size() < kStart.count) {
        if (!start.empty()) inspect(start);
    } else if (!decode(descriptor, encoding, inspect)) {
        return {};
    }
    if (binary || (encoding.charset.empty() && contains(start, "\0"sv))) return {};
    encoding.cr_only = has_return && !has_newline;
    return encoding;
}

CleanFile open_clean(const std::string& path, const fs::path& spare) {
    Descriptor file = open_to_read(path);
    const Encoding encoding = detect_encoding(file.get());
    if (encoding.is_clean()) return {std::move(file), path, encoding};

    const Descriptor copy = open_to_write(spare);
    clean(file.get(), encoding, [&](std::string_view bytes) { write_all(copy.get(), bytes, spare); });
    return {open_to_read(spare), spare, encoding};
}

std::string read_text(const fs::path& path, Bytes limit) {
    const Descriptor file = open_to_read(path);
    if (fs::file_size(path) > limit.count) throw Error("{} is larger than the limit of {}", path, describe(limit));
    std::string text;
    clean(file.get(), detect_encoding(file.get()), [&](std::string_view bytes) { text += bytes; });
    return text;
}

}  // namespace judge
