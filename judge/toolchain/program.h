#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/sha256.h"
#include "model/limits.h"
#include "sandbox/process/command.h"
#include "source/code.h"
#include "store/cache.h"
#include "toolchain/placeholders.h"

namespace judge {

constexpr const char* kLibraryPath = "LD_LIBRARY_PATH";

/// What a solution is built for, if not to be judged.
struct BuildMode {
    bool sanitized = false;
    bool local = false;  ///< It has the user's local flags.
    bool for_gdb = false;
};

/// Something that has been built, and can be run for as long as this lives.
struct Program {
    fs::path source;
    std::string identity;  ///< Changes whenever its behaviour may have changed. Empty if `source` is run as it is.
    BuildMode mode;
    bool can_be_sanitized = false;

    Strings run;
    Placeholders placeholders;
    Strings environment;
    Strings out_of_memory;
    std::vector<fs::path> needs;        ///< What it must be able to read, beyond the system's folders.
    std::vector<fs::path> hidden = {};  ///< It must not read these folders, whatever the problem.
    CacheEntry entry;
    /// What is in this folder is copied into its working folder before each run. May be empty.
    CacheEntry working_files = {};
    /// Where its files came from, by their names in `entry`, if that is not the same name beside `source`.
    std::map<std::string, fs::path> origins = {};

    std::string warnings = {};  ///< What the compiler printed.
    /// Its sources, with its grader and the headers and modules that are not the system's. Empty if no built-in step
    /// has compiled it.
    std::set<fs::path> source_files = {};
    Syntax syntax = Syntax::plain;
    CacheEntry staged_sources = {};  ///< It keeps those of `source_files` that are copies from being evicted.
    decltype(Servable::jvm_server) jvm_server = {};  ///< It must not be called once the toolchain is gone.

    /// The code of all its files. None for an executable that is run as it is.
    std::vector<Code> code() const;

    /// `identity`, or else the hash of the file that is run.
    std::string fingerprint() const { return identity.empty() ? sha256_of_file(source) : identity; }

    /// Gives it the user's value of a variable that lists folders of libraries, and lets it read them.
    void pass_on_folders(const std::string& variable);

    /// A command that may read every file.
    Command command(const Limits& limits, const Strings& arguments = {}) const;

    /// A command that may read only what the program needs, and nothing in the folders `with_answers`.
    Command confined_command(const Limits& limits, const std::vector<fs::path>& with_answers) const;

    /// Whether it crashed because memory was refused, by the system or by its own runtime.
    bool ran_out_of_memory(const Outcome& outcome) const;

    /// Its messages, with the user's own paths in place of those of copies in the cache.
    std::string with_own_paths(std::string_view text) const;
};

}  // namespace judge
