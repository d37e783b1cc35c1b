#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.h"
#include "source/code.h"

// The files that a program names for its input and output.

namespace judge {

/// The insides of the string literals that are short enough to be a file's path.
std::set<std::string> short_literals_in(const std::vector<Code>& files);

/// Those C strings in an executable that look like a file's name.
std::set<std::string> file_names_in_executable(std::string_view bytes);

/// The pairs among a program's literals, such as cow.in and cow.out. A pair counts only if both are named. With a bare
/// ".in" and ".out", any literal that is one word may be their stem.
std::vector<NamedFiles> pairs_of_files_among(const std::set<std::string>& literals);

/// A standard stream that a program ties to a file, as many templates do under `#ifdef LOCAL`.
struct ReopenedStream {
    int descriptor;
    std::string path;
    bool is_guarded;  ///< The program names the path again, as it would to see whether the file is there.

    const char* name() const;
};

/// Finds `freopen("PATH", "r", stdin)` and Python's `sys.stdin = open("PATH")`. Each path is listed once.
std::vector<ReopenedStream> streams_reopened_in(const std::vector<Code>& files);

}  // namespace judge
