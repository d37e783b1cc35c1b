#pragma once

#include <sys/stat.h>
#include <sys/types.h>

#include <cstddef>
#include <set>
#include <utility>

#include "base/units.h"

namespace judge::launcher {

/// What a program keeps outside its processes: files, and shared memory whether it is mapped or not.
class Storage {
public:
    std::size_t files = 0;
    Bytes in_files{};
    Bytes in_memory{};
    dev_t shared_device = 0;    ///< All that is on this device is part of `in_memory`.
    bool has_system_v = false;  ///< Every System V segment is part of `in_memory`.

    /// Counts the files below the scratch folder, up to just past kMostScratchFiles. Returns whether the folder is
    /// still empty and usable.
    bool add_scratch(const char* scratch);
    /// Counts what has no name but is open in `process`: memfds, and files removed from the scratch folder.
    void add_open_files(pid_t process);
    /// Counts one file if it has no name. No file counts twice.
    void add_if_unnamed(const struct stat& file);
    /// Keeps a file that the program did not make from being counted.
    void leave_out(const struct stat& file) { seen_.emplace(file.st_dev, file.st_ino); }

    /// Returns the process's share of resident pages, without those that are part of `in_memory`.
    Bytes resident_besides(pid_t process) const;

private:
    void add_folder(int folder, int depth);

    dev_t scratch_device_ = 0;
    std::set<std::pair<dev_t, ino_t>> seen_;
};

}  // namespace judge::launcher
