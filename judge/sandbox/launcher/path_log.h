#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "store/file_stamp.h"

namespace judge::launcher {

/// Whether it is a device or one of the kernel's own files, which say nothing that lasts.
bool is_kernels(std::string_view path);

/// The paths that a program has named in one run, each with the state that it was in just before. It leaves out what
/// the program has made itself.
class PathLog {
public:
    explicit PathLog(const char* scratch) : scratch_(scratch) {}

    void add(const std::string& path, PathUse use);
    /// Adds a file that is executed, and the interpreter of its #! line, which the kernel opens unasked.
    void add_executed(const std::string& path);

    /// Returns the records that store/reads.h describes, and forgets them.
    std::string take();

    /// This is set once a call could not be followed.
    bool has_gap = false;

private:
    const char* scratch_;
    /// The key is the letter of a PathUse and then the path, and the value is the state.
    std::unordered_map<std::string, std::string> states_;
    std::vector<std::string> made_;  ///< It has written to these paths, where nothing was, as it may in /tmp.
};

}  // namespace judge::launcher
