#pragma once

#include <vector>

#include "source/language.h"
#include "toolchain/build.h"

namespace judge {

/// Words for a C-like compiler, parted by whether a judge would have them.
struct PartedFlags {
    Strings common;
    /// Those that define macros, add header folders or force in headers, but for the built-in ones.
    Strings own;
};

PartedFlags part_flags(const Strings& words);

/// The absolute folders that these words and the environment have a compiler search for headers.
std::vector<fs::path> header_folders(const Strings& words, const Strings& variables);

/// The user's own header folders, from a language's flags and the environment.
std::vector<fs::path> include_path_of(const Language& language);

/// What the compiler is given for one request.
struct BuildFlags {
    Strings command;        ///< With its placeholders.
    Strings flags;          ///< But for the static ones,
    Strings warning_flags;  ///< those for warnings,
    Strings include_flags;  ///< and for those that add the request's folders.

    // What a build that stands alone goes without:
    Strings left_out_flags;
    Strings left_out_variables;

    // Where a new header would be found before the compiler's own:
    std::vector<fs::path> configured_folders;
    std::vector<fs::path> searched_folders;  ///< Those and the request's.
};

BuildFlags flags_for(const BuildRequest& request, const Language& language);

}  // namespace judge
