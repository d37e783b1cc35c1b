#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "base/units.h"

namespace judge::launcher {

/// An empty tmpfs in the place of a folder that everyone may write to, such as /tmp. Needs a mount namespace in which
/// the real folder is read-only.
///
/// The program itself, its libraries or its scratch folder may lie in the real one, so those are mounted back under
/// their own names. Landlock lets a program read all that is below a folder that it may use, so here it is the mounts
/// that decide what can be read, and answers are hidden by not being there.
class PrivateFolder {
public:
    explicit PrivateFolder(const char* path);

    bool is_mounted() const { return static_cast<bool>(own_); }
    const std::string& path() const { return path_; }
    dev_t device() const { return device_; }

    /// Lets just these paths of the real folder be seen. They are as in an Order, and may lie anywhere.
    void show(std::span<const char* const> paths);

    struct Use {
        std::uint64_t files = 0;
        Bytes size{};
        bool operator==(const Use&) const = default;
    };
    /// Returns what the program uses, including the files that it has removed but still holds.
    Use use() const;
    /// Removes what the program made.
    void clear();

private:
    struct Item {
        std::string path;  ///< This is relative to the real folder.
        ino_t inode;       ///< A mount would go on showing a file that has been replaced.
        mode_t type;
        bool operator==(const Item&) const = default;
    };
    /// Items are grouped by the first name in their paths.
    using Items = std::map<std::string, std::vector<Item>>;

    void add_item(Items& items, const std::string& path) const;
    bool has_changed_since_listing();
    void replace_shown(Items wanted);
    void mount_back(const std::string& name, const std::vector<Item>& items) const;
    Use total_use() const;

    std::string path_;
    Descriptor real_;
    Descriptor own_;
    dev_t device_ = 0;
    Items shown_;
    /// While all of the real folder is shown, this is its time of change when it was listed.
    std::optional<std::chrono::nanoseconds> listed_;
    Use for_mounts_;
};

}  // namespace judge::launcher
