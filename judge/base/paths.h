#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "base/error.h"
#include "base/path_text.h"
#include "base/text.h"

namespace judge {

/// Hidden files, editors' backups, and what archivers and interpreters leave lying about.
bool is_clutter(std::string_view name);

/// Whether the name is safe in any folder and any package: up to 100 letters, digits and `_.-`, not opening with `.-`.
bool is_plain_file_name(std::string_view name);

/// Whether an ICPC package may have this relative path: each name in it is of letters, digits and `_.-`, and does not
/// open with `.-`. A judge acts as if any other were not there.
bool is_allowed_in_package(std::string_view path);

/// What lies directly in a folder, sorted, without clutter. Empty if there is no such folder.
std::vector<fs::path> list_folder(const fs::path& folder);

/// The paths, relative to `folder`, of all files below it, unsorted, without clutter and build caches. Links are
/// followed, and one that leads nowhere counts as a file. More than `limit` entries are an Error.
Strings list_files_below(const fs::path& folder, std::size_t limit = 1'000'000);

/// The nearest folder, from `start` upwards, that satisfies `test`.
template <typename Test>
std::optional<fs::path> enclosing(const fs::path& start, Test test) {
    for (fs::path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
        if (test(folder)) return folder;
    }
    return std::nullopt;
}

/// Whether `path` is `folder` or lies below it, going by their spelling.
bool is_within(const fs::path& path, const fs::path& folder);

/// Returns the entry of `folder` that has `path` in it.
inline fs::path entry_holding(const fs::path& path, const fs::path& folder) {
    return folder / *path.lexically_relative(folder).begin();
}

/// These hold the programs and libraries that any program may need to read.
constexpr std::array kSystemFolders{"/usr", "/bin",  "/sbin", "/lib",       "/lib32",     "/lib64",
                                    "/etc", "/proc", "/sys",  "/nix/store", "/gnu/store", "/var/lib/ghc"};

inline bool is_systems(std::string_view path) {
    return std::ranges::any_of(kSystemFolders, [&](const char* folder) { return lies_in(path, folder); });
}

/// Absolute, with the links among its folders resolved, and with no slash at the end.
fs::path resolved(const fs::path& path);

/// The absolute path of a program that the user named. `role` is for the Error if there is none.
fs::path existing_program(const std::string& given, std::string_view role);

/// Like std::filesystem::exists, but false where a folder on the way may not be read.
bool is_there(const fs::path& path);

/// The value of an environment variable. Empty if it is not set.
std::string from_environment(const char* variable);

/// With the home folder in place of a ~ that starts a path, as in -I~/lib. No shell is there to do that.
std::string with_home_folder(std::string_view word);

/// This program's folder under an XDG base, such as ("XDG_CACHE_HOME", ".cache"). Empty without a home.
fs::path user_folder(const char* variable, const char* below_home);

}  // namespace judge
