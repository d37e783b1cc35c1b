#include "toolchain/precompiled/include_chains.h"

#include <algorithm>

namespace judge {
namespace {

constexpr std::string_view kFirstLink = "In file included from ";
constexpr std::string_view kFurtherLink = "                 from ";

/// GCC goes outwards, and stops short of a place that it has named `before`.
std::string chain_as_gcc(const Strings& places, std::string_view before) {
    const auto named = std::find_if(places.begin() + 1, places.end(), [&](const std::string& place) {
        return contains(before, "from " + place + ",\n") || contains(before, "from " + place + ":\n");
    });
    return joined(Strings(places.begin(), named), fmt::format(",\n{}", kFurtherLink));
}

std::string chain_as_clang(const Strings& places) {
    return joined(Strings(places.rbegin(), places.rend()), fmt::format(":\n{}", kFirstLink));
}

}  // namespace

std::string with_true_includers(std::string_view messages, const std::string& header,
                                const std::map<std::size_t, Strings>& places) {
    const bool is_clang = contains(messages, " generated.\n");
    const std::string mention = "from " + header + ':';
    std::string text;
    for (std::size_t at = messages.find(mention); at != std::string_view::npos; at = messages.find(mention)) {
        const std::string_view rest = messages.substr(at + mention.size());
        const std::string_view number = rest.substr(0, rest.find(":\n"));
        const auto found = places.find(static_cast<std::size_t>(parse_number(number).value_or(0)));
        if (found == places.end()) break;
        text += messages.substr(0, at);
        text += "from " + (is_clang ? chain_as_clang(found->second) : chain_as_gcc(found->second, text));
        messages = rest.substr(number.size());
    }
    return text.append(messages);
}

}  // namespace judge
