#include "base/folder_removal.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <string_view>

namespace judge {
namespace {

struct Sweep {
    int top = -1;
    bool found_any = false;
    bool changed_any = false;
};

void sweep_folder(int parent, const char* name, int depth, Sweep& sweep);

void sweep_entry(int folder, const dirent& entry, int depth, Sweep& sweep) {
    constexpr int kDeepest = 32;
    sweep.found_any = true;
    if (unlinkat(folder, entry.d_name, 0) == 0) {
        sweep.changed_any = true;
        return;
    }
    if (errno != EISDIR) return;
    fchmodat(folder, entry.d_name, S_IRWXU, 0);
    if (depth == kDeepest) {
        // Each level holds a descriptor, so a deeper folder is moved to the top and removed in the next pass.
        const std::string hoisted = ".deep-" + std::to_string(entry.d_ino);
        sweep.changed_any |= renameat(folder, entry.d_name, sweep.top, hoisted.c_str()) == 0;
        return;
    }
    sweep_folder(folder, entry.d_name, depth + 1, sweep);
    sweep.changed_any |= unlinkat(folder, entry.d_name, AT_REMOVEDIR) == 0;
}

void sweep_folder(int parent, const char* name, int depth, Sweep& sweep) {
    const int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR* const listing = folder < 0 ? nullptr : fdopendir(folder);
    if (listing == nullptr) {
        if (folder >= 0) close(folder);
        sweep.found_any = true;
        return;
    }
    if (depth == 0) sweep.top = folder;
    while (const dirent* entry = readdir(listing)) {
        const std::string_view entry_name = entry->d_name;
        if (entry_name != "." && entry_name != "..") sweep_entry(folder, *entry, depth, sweep);
    }
    closedir(listing);
}

}  // namespace

bool empty_folder(const char* path) noexcept {
    chmod(path, S_IRWXU);
    for (;;) {
        Sweep sweep;
        sweep_folder(AT_FDCWD, path, 0, sweep);
        if (!sweep.changed_any) return !sweep.found_any;
    }
}

bool remove_folder(const char* path) noexcept {
    struct stat status{};
    if (lstat(path, &status) != 0) return errno == ENOENT;
    if (!S_ISDIR(status.st_mode)) return unlink(path) == 0;
    return empty_folder(path) && rmdir(path) == 0;
}

}  // namespace judge
