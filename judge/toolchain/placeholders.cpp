#include "toolchain/placeholders.h"

#include "base/text.h"

namespace judge {

Strings fill_in(const Strings& pattern, const Placeholders& values) {
    const auto find = [&](std::string_view text) {
        const std::size_t close = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        return close == std::string_view::npos ? values.end() : values.find(text.substr(1, close - 1));
    };
    Strings words;
    for (std::string_view rest : pattern) {
        if (const auto whole = find(rest); whole != values.end() && whole->first.size() + 2 == rest.size()) {
            words.insert(words.end(), whole->second.begin(), whole->second.end());
            continue;
        }
        std::string& word = words.emplace_back();
        while (!rest.empty()) {
            const auto found = find(rest);
            word += found == values.end() ? std::string(1, rest.front()) : joined(found->second, " ");
            rest.remove_prefix(found == values.end() ? 1 : found->first.size() + 2);
        }
    }
    return words;
}

}  // namespace judge
