#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/error.h"

namespace judge {

/// SHA-256 by name.
using HashList = std::map<std::string, std::string>;

/// The format is sha256sum's, below a line that gives its version. `file` is for messages.
HashList parse_hash_list(std::string_view text, const fs::path& file);
std::string format_hash_list(const HashList& hashes);

/// Empty if `name` is not listed.
const std::string& hash_in(const HashList& hashes, const std::string& name);

}  // namespace judge
