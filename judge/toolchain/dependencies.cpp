#include "toolchain/dependencies.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "source/directives.h"
#include "store/file_stamp.h"

namespace judge {
namespace {

/// A new header among the system's changes its folder.
std::set<std::string> system_folders_of(const Strings& read) {
    std::set<std::string> folders;
    for (const std::string& file : read) {
        if (is_system_header(file)) folders.insert(file.substr(0, file.rfind('/')));
    }
    return folders;
}

}  // namespace

bool is_system_header(std::string_view file) {
    return file.starts_with("/usr/include/") || file.starts_with("/usr/lib") || file.starts_with("/usr/bin/../") ||
           contains(file, "/include/c++/") || contains(file, "/lib/gcc/") || contains(file, "/lib/clang/") ||
           contains(file, "/sysroot/usr/include/");
}

Strings parse_make_rules(std::string_view rules, const fs::path& base) {
    std::set<std::string> files;
    std::string word;
    const auto end_word = [&] {
        if (!word.empty()) word = base / word;
        // Targets end in a colon, and what has no absolute path was made for this build.
        if (word.starts_with('/') && !word.ends_with(':')) files.insert(word);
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
    if (include_folders.empty()) return;
    for (const Directive& directive : directives_in(text)) {
        for (const Token& header : directive.headers_named()) {
            const std::string_view name = header.inside();
            if (is_quoted(header)) hash.add(fs::exists(file.parent_path() / name, missing) ? "+" : "-");
            for (const fs::path& folder : include_folders) hash.add(fs::exists(folder / name, missing) ? "+" : "-");
        }
    }
}

void add_fingerprints(Sha256& hash, const Strings& read, const std::vector<fs::path>& include_folders) {
    for (const std::string& file : read) {
        if (is_system_header(file)) {
            hash.add_field(stamped_path(file));
        } else {
            add_fingerprint(hash, file, include_folders);
        }
    }
    for (const std::string& folder : system_folders_of(read)) hash.add_field(stamped_path(folder));
    for (const std::string& shadow : possible_shadows(read, include_folders)) hash.add_field(shadow);
}

Strings possible_shadows(const Strings& read, const std::vector<fs::path>& include_folders) {
    std::set<std::string> shadows;
    for (const fs::path& folder : include_folders) {
        // One listing takes the place of thousands of paths to try.
        std::set<std::string, std::less<>> names;
        std::error_code unreadable;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
            names.insert(entry.path().filename());
        if (names.empty()) continue;
        for (const std::string_view file : read) {
            for (std::size_t at = file.find('/'); at != std::string_view::npos; at = file.find('/', at + 1)) {
                const std::string_view ending = file.substr(at + 1);
                if (names.contains(ending.substr(0, ending.find('/'))) && fs::exists(folder / ending, unreadable))
                    shadows.insert(folder / ending);
            }
        }
    }
    return {shadows.begin(), shadows.end()};
}

bool changed_since(const fs::path& marker, const Strings& read) {
    const std::optional<FileStamp> written = stamp_of(marker);
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto has_changed = [&](const std::string& path) {
        const std::optional<FileStamp> stamp = stamp_of(path);
        // A time in the future comes from another machine's clock.
        return !stamp || (stamp->changed >= written->changed && stamp->changed <= now);
    };
    return !written || std::ranges::any_of(read, has_changed) ||
           std::ranges::any_of(system_folders_of(read), has_changed);
}

}  // namespace judge
