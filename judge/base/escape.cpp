#include "base/escape.h"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <cwchar>

#include <fmt/format.h>

#include "base/text.h"

namespace judge {
namespace {

struct Character {
    std::uint32_t code;
    std::size_t size;
    bool valid;
};

Character first_character(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80) return {lead, 1, true};
    const Character stray{lead, 1, false};
    const std::size_t size = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < size) return stray;

    std::uint32_t code = lead & (0x7FU >> size);
    for (const char byte : bytes.substr(1, size - 1)) {
        if ((byte & 0xC0) != 0x80) return stray;
        code = code << 6 | (static_cast<std::uint32_t>(byte) & 0x3F);
    }
    constexpr std::array<std::uint32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < kLeast[size] || code > 0x10FFFF || surrogate ? stray : Character{code, size, true};
}

bool is_invisible(std::uint32_t code) {
    const auto in = [code](std::uint32_t low, std::uint32_t high) { return code >= low && code <= high; };
    return in(0x80, 0xA0) || code == 0xAD || code == 0x61C || in(0x2000, 0x200F) || in(0x2028, 0x202F) ||
           in(0x205F, 0x206F) || code == 0xFEFF || in(0xFFFE, 0xFFFF);
}

std::string spell_out(std::string_view bytes, std::string_view kept) {
    std::string text;
    while (!bytes.empty()) {
        const auto [code, size, valid] = first_character(bytes);
        const bool control = code < 0x20 || code == 0x7F;
        if (valid && (control ? kept.find(bytes.front()) != std::string_view::npos : !is_invisible(code))) {
            text += bytes.substr(0, size);
        } else if (const std::size_t named = std::string_view("\n\r\t").find(bytes.front()); named < 3) {
            text += {'\\', "nrt"[named]};
        } else {
            text += size == 1 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        }
        bytes.remove_prefix(size);
    }
    return text;
}

std::size_t columns_for(std::uint32_t code) {
    if (code < 0x300) return 1;
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    const int columns = wcwidth(static_cast<wchar_t>(code));
    uselocale(before);
    return columns < 0 ? 1 : static_cast<std::size_t>(columns);
}

}  // namespace

std::string printable(std::string_view bytes) {
    return spell_out(bytes, "");
}

std::string printable_lines(std::string_view bytes) {
    return spell_out(bytes, "\n\t");
}

std::size_t width_of(std::string_view text) {
    std::size_t columns = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        columns += columns_for(character.code);
        text.remove_prefix(character.size);
    }
    return columns;
}

std::string keep_start(std::string_view text, std::size_t columns) {
    if (width_of(text) <= columns) return std::string(text);
    std::size_t size = 0;
    for (std::size_t used = 3; size < text.size();) {
        const Character character = first_character(text.substr(size));
        used += columns_for(character.code);
        if (used > columns) break;
        size += character.size;
    }
    return std::string(text.substr(0, size)) + "...";
}

std::string keep_end(std::string_view text, std::size_t columns) {
    std::size_t used = width_of(text);
    if (used <= columns) return std::string(text);
    while (!text.empty() && used + 3 > columns) {
        const Character character = first_character(text);
        used -= columns_for(character.code);
        text.remove_prefix(character.size);
    }
    return "..." + std::string(text);
}

std::string shell_quoted(std::string_view word) {
    const auto is_plain = [](char byte) {
        return is_digit(byte) || (to_lower(byte) >= 'a' && to_lower(byte) <= 'z') || contains("_-+./:,@%", {&byte, 1});
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    if (printable(word) == word) return "'" + replace_all(word, "'", "'\\''") + "'";
    return "$'" + printable(replace_all(replace_all(word, "\\", "\\\\"), "'", "\\'")) + "'";
}

}  // namespace judge
