#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "base/units.h"

namespace judge {

/// A fault of an archive itself, and not of the machine that unpacks it.
class BadArchive : public Error {
public:
    using Error::Error;
};

/// How much may be unpacked, from one archive or from several together.
struct Allowance {
    std::size_t most_entries = 500'000;
    Bytes most_bytes = mebibytes(8192);
    std::size_t entries = 0;
    Bytes bytes = {};

    /// Takes nothing and throws BadArchive if that would pass a limit.
    void take(std::size_t count, Bytes size, const fs::path& archive);
};

struct ArchiveEntry {
    std::string name;  ///< It is a normal relative path, which does not lead outside.
    Bytes size;
    bool is_folder = false;
    std::optional<std::string> link = {};  ///< A link has its target here.

    /// Goes by the spelling of a link's target.
    bool leads_outside() const;
};

/// Whether it is a zip, going by the name or the first bytes.
bool is_archive(const fs::path& path);

/// Lists a zip, a 7z or a tar file, which may be compressed. Nothing is written, so that a bomb costs little.
std::vector<ArchiveEntry> list_archive(const fs::path& archive, Allowance& allowance);

/// Writes the files and links that `is_wanted` chooses into `folder`. No file gets larger than the list says. An entry
/// that is damaged, has a password or is a link out of the folder goes to `on_fault`, and a plain file takes its place.
void extract(const fs::path& archive, const fs::path& folder, const std::function<bool(const std::string&)>& is_wanted,
             const std::function<void(const std::string&, const BadArchive&)>& on_fault);

/// Unpacks a zip into a new folder. It is an Error if it is damaged or past a limit, or if a name or a link in it
/// leads out of the folder.
void unpack(const fs::path& zip, const fs::path& folder);

/// Packs what is in `folder`. The bytes depend on nothing but the names, the contents and what is executable.
void pack(const fs::path& folder, const fs::path& zip);

}  // namespace judge
