#include "sandbox/launcher/private_folder.h"

#include <fcntl.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statfs.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <string_view>
#include <tuple>
#include <utility>

#include "base/folder_removal.h"
#include "base/path_text.h"
#include "sandbox/launcher/proc_files.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {

PrivateFolder::PrivateFolder(const char* path) {
    std::array<char, PATH_MAX> resolved{};
    if (realpath(path, resolved.data()) == nullptr) return;
    path_ = resolved.data();
    real_ = Descriptor(open(path, O_PATH | O_DIRECTORY | O_CLOEXEC));
    if (!real_ || mount("tmpfs", path, "tmpfs", MS_NOSUID | MS_NODEV, "mode=1777") != 0) return;
    own_ = Descriptor(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (struct stat status{}; fstat(own_.get(), &status) == 0) device_ = status.st_dev;
    for_mounts_ = total_use();
}

void PrivateFolder::show(std::span<const char* const> paths) {
    if (!is_mounted()) return;
    Items wanted;
    if (std::ranges::any_of(paths, [&](std::string_view path) { return lies_in(path_, path); })) {
        if (!has_changed_since_listing()) return;
        for (const std::string& name : entries_of(real_.get(), ".")) add_item(wanted, name);
    } else {
        listed_.reset();
        for (const std::string_view path : paths) {
            if (lies_in(path, path_) && !path.ends_with(kNamesOnly))
                add_item(wanted, std::string(path.substr(path_.size() + 1)));
        }
    }
    if (wanted != shown_) replace_shown(std::move(wanted));
}

void PrivateFolder::add_item(Items& items, const std::string& path) const {
    if (struct stat status{}; fstatat(real_.get(), path.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0)
        items[path.substr(0, path.find('/'))].push_back({path, status.st_ino, status.st_mode & S_IFMT});
}

bool PrivateFolder::has_changed_since_listing() {
    struct stat status{};
    fstat(real_.get(), &status);
    const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
    if (listed_ == changed) return false;
    // File times are coarse, so one that is very recent may stay the same through the next change.
    const auto age = std::chrono::system_clock::now().time_since_epoch() - changed;
    const auto tick = std::chrono::milliseconds(status.st_ctim.tv_nsec == 0 ? 2000 : 20);
    listed_ = age > tick ? std::optional(changed) : std::nullopt;
    return true;
}

void PrivateFolder::replace_shown(Items wanted) {
    const auto has = [](const Items& all, const auto& entry) {
        const auto found = all.find(entry.first);
        return found != all.end() && found->second == entry.second;
    };
    for (const auto& entry : shown_) {
        if (has(wanted, entry)) continue;
        const std::string place = path_ + '/' + entry.first;
        while (umount2(place.c_str(), MNT_DETACH | UMOUNT_NOFOLLOW) == 0) {
        }
        if (unlink(place.c_str()) != 0) rmdir(place.c_str());
    }
    for (const auto& entry : wanted) {
        if (!has(shown_, entry)) mount_back(entry.first, entry.second);
    }
    shown_ = std::move(wanted);
    for_mounts_ = total_use();
}

/// An item that cannot be mounted back is missing for the program, just like one that it may not read.
void PrivateFolder::mount_back(const std::string& name, const std::vector<Item>& items) const {
    const std::string top = path_ + '/' + name;
    // The folders on the way to something deeper get a tmpfs of their own, so that they can be read-only.
    const bool is_partial = std::ranges::find(items, name, &Item::path) == items.end();
    if (is_partial && (mkdir(top.c_str(), 0755) != 0 || mount("tmpfs", top.c_str(), "tmpfs", 0, "mode=755") != 0))
        return;
    for (const Item& item : items) {
        if (!is_partial && item.path != name) continue;
        const std::string place = path_ + '/' + item.path;
        for (std::size_t end = top.size(); (end = place.find('/', end + 1)) != std::string::npos;)
            mkdir(place.substr(0, end).c_str(), 0755);
        if (item.type == S_IFLNK) {
            std::array<char, PATH_MAX> target{};
            if (readlinkat(real_.get(), item.path.c_str(), target.data(), target.size() - 1) > 0)
                std::ignore = symlink(target.data(), place.c_str());
            continue;
        }
        item.type == S_IFDIR ? mkdir(place.c_str(), 0755) : mknod(place.c_str(), S_IFREG | 0644, 0);
        const std::string source = link_to(real_) + '/' + item.path;
        mount(source.c_str(), place.c_str(), nullptr, MS_BIND | MS_REC, nullptr);
    }
    if (is_partial) mount(nullptr, top.c_str(), nullptr, MS_REMOUNT | MS_BIND | MS_RDONLY, nullptr);
}

PrivateFolder::Use PrivateFolder::total_use() const {
    struct statfs status{};
    if (!is_mounted() || fstatfs(own_.get(), &status) != 0) return {};
    return {status.f_files - status.f_ffree,
            {(status.f_blocks - status.f_bfree) * static_cast<std::uint64_t>(status.f_bsize)}};
}

PrivateFolder::Use PrivateFolder::use() const {
    const Use total = total_use();
    return {total.files - std::min(total.files, for_mounts_.files),
            {total.size.count - std::min(total.size, for_mounts_.size).count}};
}

void PrivateFolder::clear() {
    if (total_use() == for_mounts_) return;
    // A link is no mount, so the program may have replaced it.
    std::erase_if(shown_, [](const auto& entry) {
        return std::ranges::any_of(entry.second,
                                   [&](const Item& item) { return item.type == S_IFLNK && item.path == entry.first; });
    });
    listed_.reset();
    for (const std::string& name : entries_of(own_.get(), ".")) {
        if (!shown_.contains(name)) remove_folder((path_ + '/' + name).c_str());
    }
    for_mounts_ = total_use();
}

}  // namespace judge::launcher
