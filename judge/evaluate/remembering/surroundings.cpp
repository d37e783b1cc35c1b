#include "evaluate/remembering/surroundings.h"

#include <unistd.h>

#include <algorithm>
#include <set>
#include <vector>

#include "base/files.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "source/code.h"

namespace judge {

const Surroundings::PathsByName& Surroundings::files_in(const fs::path& folder) {
    const std::lock_guard lock(mutex_);
    const auto [listing, is_new] = listings_.try_emplace(folder);
    for (const fs::path& path : is_new ? sorted_entries(folder) : std::vector<fs::path>()) {
        if (std::error_code gone; fs::is_regular_file(path, gone)) listing->second.emplace(path.filename(), path);
    }
    return listing->second;
}

std::string Surroundings::of_namesakes(const fs::path& file) {
    const PathsByName& files = files_in(file.parent_path());
    const std::string stem = file.stem();
    Sha256 hash;
    if (files.contains(stem)) hash.add_field(hashes_.of_file(files.at(stem)));
    for (auto other = files.lower_bound(stem + '.'); other != files.end() && other->first.starts_with(stem + '.');
         ++other)
        hash.add_field(other->first).add_field(hashes_.of_file(other->second));
    return hash.finish();
}

std::string Surroundings::of_neighbours(const fs::path& script) {
    const fs::path folder = script.parent_path();
    const auto ends_as = [](const fs::path& file, const Strings& endings) {
        return std::ranges::count(endings, file.extension().native()) > 0;
    };
    std::string code;
    for (const auto& [name, file] : files_in(folder)) {
        if ((file == script || ends_as(file, {".py", ".sh"})) && access(file.c_str(), R_OK) == 0)
            code += read_start(file, mebibytes(1));
    }
    // A name counts wherever it stands, as a script may put a path together from any text.
    const Code words(std::move(code), Syntax::plain);
    std::set<std::string_view> known;
    for (const Token& word : words.tokens()) known.insert(word.text);
    const auto is_named = [&](const std::string& name) {
        const Code parts(name, Syntax::plain);
        return std::ranges::all_of(parts.tokens(), [&](const Token& part) { return known.contains(part.text); });
    };
    Sha256 hash;
    for (const fs::path& path : sorted_entries(folder)) {
        const std::string name = path.filename();
        if (is_clutter(name)) continue;
        if (std::error_code gone; fs::is_directory(path, gone)) {
            if (is_named(name)) hash.add_field(of_library(path, true));
        } else if (!ends_as(path, {".json", ".xml", ".html", ".csv", ".log", ".txt"}) || is_named(path.stem())) {
            hash.add_field(name).add_field(hashes_.of_file(path));
        }
    }
    return hash.finish();
}

std::string Surroundings::of_library(const fs::path& path, bool is_deep) {
    const std::lock_guard lock(mutex_);
    if (const auto known = libraries_.find({path, is_deep}); known != libraries_.end()) return known->second;
    const auto is_left_out = [&](const fs::path& entry) {
        return is_one_of(entry.filename().native(), {"__pycache__", ".git"}) || entry == cache_;
    };
    return libraries_[{path, is_deep}] =
               hash_of_folder(path, kByStamps, {.is_left_out = is_left_out, .is_deep = is_deep});
}

}  // namespace judge
