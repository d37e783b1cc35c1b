#include "sandbox/launcher/storage.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sysmacros.h>

#include <array>
#include <cstdio>
#include <string>
#include <string_view>

#include "base/descriptor.h"
#include "sandbox/launcher/proc_files.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {
namespace {

dev_t device_of_memfds() {
    static const dev_t device = [] {
        struct stat status{};
        return fstat(Descriptor(memfd_create("", MFD_CLOEXEC)).get(), &status) == 0 ? status.st_dev : 0;
    }();
    return device;
}

int open_subfolder(int parent, const char* name) {
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

}  // namespace

bool Storage::add_scratch(const char* scratch) {
    const int folder = open_subfolder(AT_FDCWD, scratch);
    if (folder < 0) return false;
    struct stat status{};
    fstat(folder, &status);
    scratch_device_ = status.st_dev;
    const std::size_t before = files;
    add_folder(folder, 0);
    return files == before && (status.st_mode & S_IRWXU) == S_IRWXU;
}

/// Closes `folder`.
void Storage::add_folder(int folder, int depth) {
    constexpr int kDeepest = 100;
    if (depth > kDeepest) files = kMostScratchFiles + 1;
    if (folder < 0) return;
    DIR* const listing = fdopendir(folder);
    if (listing == nullptr) {
        close(folder);
        return;
    }
    while (const dirent* entry = readdir(listing)) {
        const std::string_view name = entry->d_name;
        if (name == "." || name == "..") continue;
        if (++files > kMostScratchFiles) break;
        struct stat status{};
        if (fstatat(folder, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0) continue;
        if (S_ISDIR(status.st_mode)) add_folder(open_subfolder(folder, entry->d_name), depth + 1);
        if (!S_ISREG(status.st_mode)) continue;
        in_files.count += static_cast<std::uint64_t>(status.st_size);
        leave_out(status);  // It may lose its name before the open files are counted.
    }
    closedir(listing);
}

void Storage::add_open_files(pid_t process) {
    const std::string folder = proc_folder(process) + "/fd/";
    for (const int number : numbered_entries(folder)) {
        if (struct stat status{}; stat((folder + std::to_string(number)).c_str(), &status) == 0) add_if_unnamed(status);
    }
}

void Storage::add_if_unnamed(const struct stat& file) {
    if (!S_ISREG(file.st_mode) || file.st_nlink > 0 || !seen_.emplace(file.st_dev, file.st_ino).second) return;
    if (file.st_dev == device_of_memfds()) in_memory.count += static_cast<std::uint64_t>(file.st_blocks) * 512;
    if (file.st_dev == scratch_device_) in_files.count += static_cast<std::uint64_t>(file.st_size);
}

Bytes Storage::resident_besides(pid_t process) const {
    Bytes size;
    bool is_counted = false;
    const std::string mappings = read_all_of_proc(proc_folder(process) + "/smaps");
    for (std::size_t at = 0, end = 0; (end = mappings.find('\n', at)) != std::string::npos; at = end + 1) {
        const std::string line = mappings.substr(at, end - at);
        std::array<char, 5> access{};
        unsigned high = 0;
        unsigned low = 0;
        unsigned long number = 0;
        if (std::sscanf(line.c_str(), "%*x-%*x %4s %*x %x:%x %lu", access.data(), &high, &low, &number) == 4) {
            const dev_t device = makedev(high, low);
            const bool is_memfd = device == device_of_memfds() && seen_.contains({device, number});
            const bool is_segment = line.find(" /SYSV") != std::string::npos;
            is_counted = access[3] == 's' && (is_segment ? has_system_v : is_memfd || device == shared_device);
        } else if (!is_counted && std::sscanf(line.c_str(), "Pss: %lu", &number) == 1) {
            size.count += kibibytes(number).count;
        }
    }
    return size;
}

}  // namespace judge::launcher
