#include "base/escape.h"

#include <algorithm>

#include <utf8proc.h>

#include "base/text.h"

namespace judge {
namespace {

struct Character {
    utf8proc_int32_t code;
    std::string_view bytes;
    bool valid;

    std::size_t columns() const { return code < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code)); }
};

/// Takes it off the front of `text`. A byte that is not UTF-8 counts as a character of its own.
Character take_character(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    const std::string_view bytes = text.substr(0, size < 0 ? 1 : static_cast<std::size_t>(size));
    text.remove_prefix(bytes.size());
    return {size < 0 ? static_cast<unsigned char>(bytes.front()) : code, bytes, size > 0};
}

bool is_visible(utf8proc_int32_t code) {
    const utf8proc_category_t kind = utf8proc_category(code);
    const bool is_spacing =
        kind == UTF8PROC_CATEGORY_ZS || kind == UTF8PROC_CATEGORY_ZL || kind == UTF8PROC_CATEGORY_ZP;
    const bool is_no_character = code == 0xFFFE || code == 0xFFFF;  // XML cannot hold these.
    return code == ' ' ||
           !(is_spacing || is_no_character || kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_CF);
}

std::string spell_out(std::string_view rest, std::string_view kept) {
    std::string text;
    while (!rest.empty()) {
        const auto [code, bytes, valid] = take_character(rest);
        if (valid && (is_visible(code) || contains(kept, bytes))) {
            text += bytes;
        } else if (const std::size_t named = std::string_view("\n\r\t").find(bytes.front()); named < 3) {
            text += {'\\', "nrt"[named]};
        } else if (bytes.size() == 1) {
            text += fmt::format("\\x{:02x}", code);
        } else {
            text += code > 0xFFFF ? fmt::format("\\U{:08x}", code) : fmt::format("\\u{:04x}", code);
        }
    }
    return text;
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
    while (!text.empty()) columns += take_character(text).columns();
    return columns;
}

std::string keep_start(std::string_view text, std::size_t columns) {
    if (width_of(text) <= columns) return std::string(text);
    std::string kept;
    for (std::size_t used = 3; !text.empty();) {
        const Character character = take_character(text);
        used += character.columns();
        if (used <= columns) kept += character.bytes;
    }
    return kept + "...";
}

std::string keep_end(std::string_view text, std::size_t columns) {
    std::size_t used = width_of(text);
    if (used <= columns) return std::string(text);
    while (!text.empty() && used + 3 > columns) used -= take_character(text).columns();
    return "..." + std::string(text);
}

std::string shell_quoted(std::string_view word) {
    const auto is_plain = [](char byte) {
        return is_digit(byte) || (to_lower(byte) >= 'a' && to_lower(byte) <= 'z') || contains("_-+./:,@%", {&byte, 1});
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    if (printable(word) == word) return "'" + replace_all(word, "'", "'\\''") + "'";
    // Only $'...' can keep a line break at the end, but not every shell has that.
    if (word.ends_with('\n')) return "$'" + printable(replace_all(replace_all(word, "\\", "\\\\"), "'", "\\'")) + "'";
    std::string octal;
    for (const char byte : word)
        octal += is_letter(byte) || is_digit(byte) ? std::string{byte}
                                                   : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    return fmt::format(R"sh("$(printf '{}')")sh", octal);
}

std::string shell_words(const Strings& words) {
    Strings quoted(words.size());
    std::ranges::transform(words, quoted.begin(), shell_quoted);
    return joined(quoted, " ");
}

}  // namespace judge
