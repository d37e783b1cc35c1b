#pragma once

#include <memory>
#include <optional>
#include <string>

#include "store/cache.h"

namespace judge {

/// The files of a zip or of a CPH .prob file, unpacked into the cache, where they stay for the next run.
struct Unpacked {
    fs::path folder;  ///< Below any folders that only wrap the rest.
    std::string name;
    std::shared_ptr<const void> hold;
};

/// Nothing for any other kind of file.
std::optional<Unpacked> unpacked(const fs::path& file, Cache& cache);

}  // namespace judge
