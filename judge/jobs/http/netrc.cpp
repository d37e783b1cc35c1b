#include "jobs/http/netrc.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

/// Takes the next word off `text`. It may be in double quotes, where a backslash keeps the next character.
std::string take_netrc_word(std::string_view& text) {
    text = trim(text);
    const bool quoted = text.starts_with('"');
    std::string word;
    std::size_t at = quoted ? 1 : 0;
    for (; at < text.size() && (quoted ? text[at] != '"' : !is_space(text[at])); ++at) {
        if (quoted && text[at] == '\\' && at + 1 < text.size()) ++at;
        word += text[at];
    }
    text.remove_prefix(std::min(at + (quoted ? 1 : 0), text.size()));
    return word;
}

}  // namespace

std::optional<Login> login_for(std::string_view netrc, std::string_view host) {
    std::optional<Login> own;
    std::optional<Login> fallback;
    Login another;
    Login* entry = &another;
    while (!trim(netrc).empty()) {
        const std::string key = take_netrc_word(netrc);
        if (key.starts_with('#') || key == "macdef") {
            netrc.remove_prefix(std::min(netrc.find(key == "macdef" ? "\n\n" : "\n"), netrc.size()));
        } else if (key == "default") {
            entry = &fallback.emplace();
        } else if (const std::string value = take_netrc_word(netrc); key == "machine") {
            entry = to_lower(value) == host ? &own.emplace() : &another;
        } else if (key == "login" || key == "user") {
            entry->user = value;
        } else if (key == "password") {
            entry->password = value;
        }
    }
    return own ? own : fallback;
}

}  // namespace judge
