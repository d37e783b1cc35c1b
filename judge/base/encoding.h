#pragma once

#include <string>
#include <string_view>

#include "base/descriptor.h"
#include "base/error.h"
#include "base/units.h"

namespace judge {

/// How a text file departs from UTF-8 with LF line ends. A binary file departs in no way.
struct Encoding {
    std::string_view charset = {};  ///< iconv's name for it; empty for UTF-8.
    std::size_t mark_size = 0;      ///< The bytes of a byte order mark.
    bool crlf = false;
    bool cr_only = false;

    bool is_clean() const { return charset.empty() && mark_size == 0 && !crlf && !cr_only; }

    /// What to tell the user: "UTF-16LE", "a byte order mark and CRLF line ends".
    std::string describe() const;
};

Encoding detect_encoding(int descriptor);

/// A file as if it had been saved cleanly.
struct CleanFile {
    Descriptor descriptor;
    std::string path;  ///< The original if that is clean, else the copy.
    Encoding original;
};

/// Opens `path`. If it is not clean, a clean copy is written to `spare` and opened in its place.
CleanFile open_clean(const std::string& path, const fs::path& spare);

/// The whole file, cleaned.
std::string read_text(const fs::path& path, Bytes limit);

}  // namespace judge
