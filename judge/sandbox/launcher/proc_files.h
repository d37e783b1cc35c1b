#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/descriptor.h"

namespace judge::launcher {

// What is read from /proc is empty if the process has gone meanwhile, which any of them may.

std::string proc_folder(pid_t process);
/// Returns the link that leads to one of this process's open files.
std::string link_to(const Descriptor& file);

/// Reads the first 4 KiB, in one call.
std::string read_proc(const std::string& path);
std::string read_all_of_proc(const std::string& path);

/// Returns the names in a folder that are numbers: of processes, threads or descriptors.
std::vector<int> numbered_entries(const std::string& folder);

/// Returns the names in a folder, which is relative to the descriptor `parent`.
std::vector<std::string> entries_of(int parent, const char* folder);

}  // namespace judge::launcher
