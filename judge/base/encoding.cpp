#include "base/encoding.h"

#include <algorithm>
#include <array>
#include <bit>
#include <locale>
#include <span>

#include "base/byte_stream.h"
#include "base/files.h"
#include "base/text.h"

namespace judge {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
    std::string_view bytes;
    std::string_view charset;
};

/// UTF-32LE's opens with UTF-16LE's, so it comes first. The last fits any file.
constexpr std::array<ByteOrderMark, 6> kMarks{{{"\xEF\xBB\xBF", "UTF-8"},
                                               {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                               {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                               {"\xFF\xFE", "UTF-16LE"},
                                               {"\xFE\xFF", "UTF-16BE"},
                                               {"", ""}}};

const ByteOrderMark& mark_of(std::string_view start) {
    return *std::ranges::find_if(kMarks, [&](const ByteOrderMark& mark) { return start.starts_with(mark.bytes); });
}

/// Passes on the UTF-16 or UTF-32 that follows the mark, as UTF-8. A static program could not load iconv's modules.
template <typename Unit>
void convert(int file, const ByteOrderMark& mark, const fs::path& path, const Sink& sink) {
    const auto& converter = std::use_facet<std::codecvt<Unit, char8_t, std::mbstate_t>>(std::locale::classic());
    const bool is_swapped = mark.charset.ends_with("LE") != (std::endian::native == std::endian::little);
    std::array<Unit, 1 << 13> encoded;
    std::array<char8_t, 1 << 15> decoded;
    const std::span bytes(reinterpret_cast<char*>(encoded.data()), sizeof encoded);
    std::size_t offset = mark.bytes.size();
    while (const std::size_t count = FileStream(file, offset).read(bytes)) {
        const std::size_t units = count / sizeof(Unit);
        for (std::size_t unit = 0; is_swapped && unit < units; ++unit)
            std::ranges::reverse(bytes.subspan(unit * sizeof(Unit), sizeof(Unit)));
        // Some versions of the library let half of a UTF-16 pair pass for a character of UTF-32.
        const auto is_stray_half = [](Unit unit) { return sizeof(Unit) == 4 && unit >= 0xD800 && unit <= 0xDFFF; };
        const Unit* const end = std::find_if(encoded.data(), encoded.data() + units, is_stray_half);
        std::mbstate_t state{};
        const Unit* from = nullptr;
        char8_t* to = nullptr;
        // It stops before a character that is invalid or cut off, and the next block starts there.
        converter.out(state, encoded.data(), end, from, decoded.data(), decoded.data() + decoded.size(), to);
        if (from == encoded.data()) {
            throw Error("{} opens with the byte order mark of {}, but byte {} is not valid in that; save it as UTF-8",
                        path, mark.charset, offset + 1);
        }
        sink({reinterpret_cast<const char*>(decoded.data()), reinterpret_cast<const char*>(to)});
        offset += static_cast<std::size_t>(from - encoded.data()) * sizeof(Unit);
    }
}

/// Passes on what follows the mark, as UTF-8.
void decode(int file, const ByteOrderMark& mark, const fs::path& path, const Sink& sink) {
    if (mark.charset.starts_with("UTF-16")) return convert<char16_t>(file, mark, path, sink);
    if (mark.charset.starts_with("UTF-32")) return convert<char32_t>(file, mark, path, sink);
    FileStream rest(file, mark.bytes.size());
    drain(rest, sink);
}

struct Encoding {
    ByteOrderMark mark;
    bool crlf = false;
};

Encoding encoding_of(int file, const fs::path& path) {
    constexpr Bytes kStart = kibibytes(4);
    const std::string start = read_start(file, kStart);
    Encoding encoding{mark_of(start)};
    bool has_nul = false;
    bool after_return = false;
    const auto inspect = [&](std::string_view bytes) {
        encoding.crlf = encoding.crlf || (after_return && bytes.starts_with('\n')) ||
                        (contains(bytes, "\r") && contains(bytes, "\r\n"));
        has_nul = has_nul || contains(bytes, "\0"sv);
        after_return = bytes.ends_with('\r');
    };
    // Most files are small and unmarked, and have been read whole by now.
    if (encoding.mark.bytes.empty() && start.size() < kStart.count) {
        inspect(start);
    } else {
        decode(file, encoding.mark, path, inspect);
    }
    encoding.crlf = encoding.crlf && !has_nul;
    return encoding;
}

void clean(int file, const Encoding& encoding, const fs::path& path, const Sink& sink) {
    bool held_return = false;  // A piece ended in CR, and the next may open with LF.
    decode(file, encoding.mark, path, [&](std::string_view bytes) {
        if (!encoding.crlf) return sink(bytes);
        if (held_return && !bytes.starts_with('\n')) sink("\r");
        held_return = bytes.ends_with('\r');
        sink(replace_all(bytes.substr(0, bytes.size() - (held_return ? 1 : 0)), "\r\n", "\n"));
    });
    if (held_return) sink("\r");
}

}  // namespace

std::string_view marked_charset(const fs::path& path) {
    return mark_of(read_start(path, Bytes{4})).charset;
}

bool needs_decoding(const fs::path& path) {
    const std::string_view charset = marked_charset(path);
    return !charset.empty() && charset != "UTF-8";
}

CleanFile open_clean(const std::string& path, const fs::path& spare) {
    Descriptor file = open_to_read(path);
    const Encoding encoding = encoding_of(file.get(), path);
    Strings changes;
    if (!encoding.mark.bytes.empty()) changes.push_back(fmt::format("a byte order mark ({})", encoding.mark.charset));
    if (encoding.crlf) changes.emplace_back("CRLF line ends");
    if (changes.empty()) return {std::move(file), path};
    const Descriptor copy = open_to_write(spare);
    clean(file.get(), encoding, path, [&](std::string_view bytes) { write_all(copy.get(), bytes, spare); });
    return {open_to_read(spare), spare, joined(changes, " and ")};
}

std::string read_text(const fs::path& path, Bytes limit) {
    const Descriptor file = open_to_read(path);
    if (fs::file_size(path) > limit.count) throw Error("{} is larger than the limit of {}", path, describe(limit));
    std::string text;
    clean(file.get(), encoding_of(file.get(), path), path, [&](std::string_view bytes) { text += bytes; });
    return text;
}

}  // namespace judge
