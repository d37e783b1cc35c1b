#pragma once

#include <span>
#include <vector>

#include "sandbox/launcher/private_folder.h"
#include "sandbox/launcher/storage.h"

namespace judge::launcher {

/// What each run finds empty under full containment, besides its scratch folder: /tmp, /dev/shm and the System V
/// objects. They are renewed only after a run that used them.
class PrivatePlaces {
public:
    explicit PrivatePlaces(const std::vector<std::string>& own_folders) : own_folders_(own_folders) {}

    /// Returns the folders that the Landlock rules must let programs write in.
    std::vector<const char*> folders() const;

    void prepare(std::span<char* const> readable);
    /// Counts /tmp as files, and the rest as memory.
    void add_to(Storage& storage) const;
    void clear();

private:
    const std::vector<std::string>& own_folders_;
    PrivateFolder temporary_{"/tmp"};
    PrivateFolder shared_{"/dev/shm"};
};

}  // namespace judge::launcher
