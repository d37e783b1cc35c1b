#pragma once

#include <optional>

#include "base/error.h"

namespace judge {

/// The cases that the CPH extension for VS Code keeps for a source: .cph/.FILE_HASH.prob beside it, the latest if
/// the folder was moved and there are several.
std::optional<fs::path> cph_file_for(const fs::path& solution);

/// Writes the cases of a .prob file into `folder`, with its limits as judge.yaml.
void unpack_cph(const fs::path& file, const fs::path& folder);

}  // namespace judge
