#include "base/escape.h"

#include <algorithm>

#include <fmt/format.h>
#include <utf8proc.h>

#include "base/text.h"

namespace judge {
namespace {

struct Character {
    utf8proc_int32_t code;
    std::size_t size;
    bool valid;
};

Character first_character(std::string_view bytes) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &code);
    if (size < 0) return {static_cast<unsigned char>(bytes.front()), 1, false};
    return {code, static_cast<std::size_t>(size), true};
}

bool is_visible(utf8proc_int32_t code) {
    const utf8proc_category_t kind = utf8proc_category(code);
    const bool is_spacing =
        kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_ZL || kind == UTF8PROC_CATEGORY_ZP;
    const bool is_no_character = code == 0xFFFE || code == 0xFFFF;  // XML cannot hold these.
    return code == ' ' ||
           !(is_spacing || is_no_character || kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_CF);
}

std::string spell_out(std::string_view bytes, std::string_view kept) {
    std::string text;
    while (!bytes.empty()) {
        const auto [code, size, valid] = first_character(bytes);
        if (valid && (is_visible(code) || contains(kept, bytes.substr(0, 1)))) {
            text += bytes.substr(0, size);
        } else if (const std::size_t named = std::string_view("\n\r\t").find(bytes.front()); named < 3) {
            text += {'\\', "nrt"[named]};
        } else if (size == 1) {
            text += fmt::format("\\x{:02x}", code);
        } else {
            text += code > 0xFFFF ? fmt::format("\\U{:08x}", code) : fmt::format("\\u{:04x}", code);
        }
        bytes.remove_prefix(size);
    }
    return text;
}

std::size_t columns_for(utf8proc_int32_t code) {
    return code < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code));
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
