#include "corpus/hash_list.h"

#include "base/text.h"

namespace judge {
namespace {

constexpr std::string_view kVersionPrefix = "# format ";
constexpr std::size_t kHashSize = 64;

}  // namespace

HashList parse_hash_list(std::string_view text, const fs::path& file) {
    HashList hashes;
    std::size_t number = 0;
    for (const std::string_view untrimmed : split(text, '\n')) {
        ++number;
        const std::string_view line = trim(untrimmed);
        if (line.starts_with(kVersionPrefix) && line.substr(kVersionPrefix.size()) != "1") {
            throw Error("{}:{}: {} needs a newer judge; this one reads up to format 1", file, number,
                        line.substr(2, 20));
        }
        if (line.empty() || line.starts_with('#')) continue;
        if (line.find_first_not_of("0123456789abcdefABCDEF") != kHashSize || !is_space(line[kHashSize])) {
            throw Error(
                "{}:{}: expected a SHA-256 and a file's name; restore the file, or delete it and run `judge generate`",
                file, number);
        }
        std::string_view name = trim(line.substr(kHashSize));
        if (name.starts_with('*')) name.remove_prefix(1);
        hashes[std::string(name)] = to_lower(line.substr(0, kHashSize));
    }
    return hashes;
}

std::string format_hash_list(const HashList& hashes) {
    std::string text = fmt::format("{}1\n", kVersionPrefix);
    for (const auto& [name, hash] : hashes) text += fmt::format("{}  {}\n", hash, name);
    return text;
}

const std::string& hash_in(const HashList& hashes, const std::string& name) {
    static const std::string none;
    const auto found = hashes.find(name);
    return found == hashes.end() ? none : found->second;
}

}  // namespace judge
