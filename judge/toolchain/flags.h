#pragma once

#include <vector>

#include "source/language.h"
#include "toolchain/build.h"

namespace judge {

/// Words for a C-like compiler, parted by whether a judge would have them.
struct PartedFlags {
    Strings common;
    /// The user's flags that define macros, add header folders or force in headers.
    Strings own;
};

PartedFlags part_flags(const Strings& words);

/// The absolute folders that these words and the environment have a compiler search for headers.
std::vector<fs::path> header_folders(const Strings& words, const Strings& variables);

/// The user's own header folders, from a language's flags and the environment.
std::vector<fs::path> include_path_of(const Language& language);

/// What the compiler is given for one request.
struct BuildFlags {
    Strings command;     ///< It still has its placeholders.
    Strings flags;       ///< The flags for static linking, warnings and the request's folders are not among these.
    Strings properties;  ///< The judge has these for a JVM.
    Strings warning_flags;
    Strings include_flags;  ///< They add the request's folders.
    /// A build that stands alone goes without these flags and environment variables.
    Strings left_out_flags;
    Strings left_out_variables;
    /// The user's header folders, where a new header would be found before the compiler's own.
    std::vector<fs::path> configured_folders;
    std::string standard = {};  ///< This flag among `flags` chooses the judge's standard of the language.

    /// Replaces `standard` by the one before it. Returns false if there is none that a judge would have.
    bool take_older_standard();
};

BuildFlags flags_for(const BuildRequest& request, const Language& language, const fs::path& main_file = {});

}  // namespace judge
