#include "evaluate/stored_format.h"

#include <algorithm>

#include "base/encoding.h"
#include "toolchain/staging.h"

namespace judge {

fs::path stored_format(const Problem& problem) {
    if (!problem.programs.format.empty()) return problem.programs.format;
    const std::vector<JuryFile>& validators = problem.programs.validators;
    const auto found = std::ranges::find_if(validators, input::is_format_file, &JuryFile::path);
    return found == validators.end() ? fs::path() : found->path;
}

input::FormatFile load_format(const Problem& problem, const fs::path& path) {
    return {shown(path), with_constants(read_text(path, Bytes{input::kLargestFormat}), problem.metadata.constants)};
}

}  // namespace judge
