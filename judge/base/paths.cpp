#include "base/paths.h"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/interrupt.h"

namespace judge {
namespace {

/// Walks with readdir, as std::filesystem's iterators cost more than a small case takes to run.
class FileWalk {
public:
    FileWalk(fs::path top, std::size_t limit) : top_(std::move(top)), limit_(limit) {}

    void visit(const std::string& prefix, Strings& files) {
        throw_if_interrupted();
        const fs::path folder = top_ / prefix;
        const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
        struct stat status{};
        const int descriptor = listing ? dirfd(listing.get()) : -1;
        if (descriptor < 0 || fstat(descriptor, &status) != 0) throw_errno("cannot read {}", folder);
        const std::pair identity(status.st_dev, status.st_ino);
        if (std::ranges::find(ancestors_, identity) != ancestors_.end()) return;  // A link to a folder above.

        ancestors_.push_back(identity);
        while (const dirent* entry = readdir(listing.get())) {
            if (is_clutter(entry->d_name)) continue;
            if (++seen_ > limit_) throw Error("{} holds more than the limit of {} files", top_, limit_);
            const bool is_folder = entry->d_type != DT_REG && fstatat(descriptor, entry->d_name, &status, 0) == 0 &&
                                   S_ISDIR(status.st_mode);
            if (is_folder) {
                // The mark of a folder of build products, such as Cargo's target/.
                if (faccessat(descriptor, (std::string(entry->d_name) + "/CACHEDIR.TAG").c_str(), F_OK, 0) == 0)
                    continue;
                visit(prefix + entry->d_name + '/', files);
            } else {
                files.push_back(prefix + entry->d_name);
            }
        }
        ancestors_.pop_back();
    }

private:
    fs::path top_;
    std::size_t limit_;
    std::size_t seen_ = 0;
    std::vector<std::pair<dev_t, ino_t>> ancestors_;
};

/// Where a path starts in a word such as -I~/lib, --sysroot=~/root or ~/lib.
bool path_may_start_after(std::string_view before) {
    if (before.starts_with("-D")) return false;
    const bool is_option =
        before.size() > 1 && before.starts_with('-') && std::ranges::all_of(before.substr(1), is_letter);
    return before.empty() || is_option || contains("=,:", before.substr(before.size() - 1));
}

}  // namespace

bool is_clutter(std::string_view name) {
    return name.starts_with('.') || name.ends_with('~') || (name.starts_with('#') && name.ends_with('#')) ||
           name == "__MACOSX" || name == "__pycache__";
}

bool is_plain_file_name(std::string_view name) {
    return !name.empty() && name.size() <= 100 && !contains(name, "/") && is_allowed_in_package(name);
}

bool is_allowed_in_package(std::string_view path) {
    const auto is_allowed = [](char byte) { return is_letter(byte) || is_digit(byte) || contains("_-./", {&byte, 1}); };
    return std::ranges::all_of(path, is_allowed) && !path.starts_with('.') && !path.starts_with('-') &&
           !contains(path, "/.") && !contains(path, "/-");
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::vector<fs::path> entries;
    if (!fs::is_directory(folder)) return entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (!is_clutter(entry.path().filename().native())) entries.push_back(entry.path());
    }
    std::ranges::sort(entries);
    return entries;
}

Strings list_files_below(const fs::path& folder, std::size_t limit) {
    Strings files;
    if (fs::is_directory(folder)) FileWalk(folder, limit).visit("", files);
    return files;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

fs::path resolved(const fs::path& path) {
    const fs::path whole = fs::absolute(path);
    const fs::path name = whole.filename();
    if (!name.empty() && name != "." && name != "..") return fs::weakly_canonical(whole.parent_path()) / name;
    const fs::path folder = fs::weakly_canonical(whole);
    return folder.has_filename() ? folder : folder.parent_path();
}

fs::path existing_program(const std::string& given, std::string_view role) {
    const fs::path path = resolved(given);
    if (fs::exists(path)) return path;
    Strings neighbours;
    for (const fs::path& entry : list_folder(path.parent_path())) neighbours.push_back(entry.filename());
    throw Error("the {} {} does not exist{}", role, path, suggestion(path.filename().native(), neighbours));
}

bool is_there(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable);
}

std::string from_environment(const char* variable) {
    const char* const value = std::getenv(variable);
    return value != nullptr ? value : "";
}

std::string with_home_folder(std::string_view word) {
    const std::string home = from_environment("HOME");
    std::string expanded;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool is_home = word[at] == '~' && (at + 1 == word.size() || word[at + 1] == '/') && !home.empty() &&
                             path_may_start_after(word.substr(0, at));
        expanded += is_home ? std::string_view(home) : word.substr(at, 1);
    }
    return expanded;
}

fs::path user_folder(const char* variable, const char* below_home) {
    const std::string own = from_environment(variable);
    const std::string home = from_environment("HOME");
    if (own.empty() && home.empty()) return {};
    const fs::path base = fs::absolute(own.empty() ? fs::path(home) / below_home : fs::path(own));
    // A contained program may not see the folders and links that a roundabout path leads through.
    std::error_code is_out_of_reach;
    const fs::path direct = fs::weakly_canonical(base, is_out_of_reach);
    return (is_out_of_reach ? base : direct) / "judge";
}

}  // namespace judge
