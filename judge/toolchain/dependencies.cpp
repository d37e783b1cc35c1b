#include "toolchain/dependencies.h"

#include <set>

#include "base/files.h"
#include "base/text.h"

namespace judge {

Strings parse_make_rules(std::string_view rules) {
    std::set<std::string> files;
    std::string word;
    const auto end_word = [&] {
        const bool systems =
            word.starts_with("/usr/include/") || word.starts_with("/usr/lib/") || word.starts_with("/usr/bin/../");
        // Targets end in a colon, and what has no absolute path was made for this build.
        if (word.starts_with('/') && !word.ends_with(':') && !systems) files.insert(word);
        word.clear();
    };
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const std::string_view pair = rules.substr(i, 2);
        if (pair == "\\ " || pair == "\\\t" || pair == "\\#" || pair == "\\:" || pair == "$$") {
            word += rules[++i];
        } else if (is_space(rules[i]) || pair == "\\\n") {
            end_word();
        } else {
            word += rules[i];
        }
    }
    end_word();
    return {files.begin(), files.end()};
}

void add_fingerprint(Sha256& hash, const fs::path& file, const std::vector<fs::path>& include_folders) {
    hash.add_field(file.native());
    std::error_code missing;
    if (!fs::is_regular_file(file, missing)) return;
    const std::string text = read_file(file);
    hash.add_field(text);
    for (std::size_t at = text.find("include"); at != std::string::npos; at = text.find("include", at + 1)) {
        const std::string_view rest = std::string_view(text).substr(at, 300);
        const std::size_t open = rest.find_first_of("\"<\n");
        if (open == std::string_view::npos || rest[open] == '\n') continue;
        const std::string_view name = rest.substr(open + 1, rest.find_first_of("\">\n", open + 1) - open - 1);
        if (rest[open] == '"') hash.add(fs::exists(file.parent_path() / name, missing) ? "+" : "-");
        for (const fs::path& folder : include_folders) hash.add(fs::exists(folder / name, missing) ? "+" : "-");
    }
}

}  // namespace judge
