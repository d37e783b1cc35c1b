#pragma once

#include "source/source_files.h"
#include "store/cache.h"
#include "toolchain/build.h"
#include "toolchain/precompiled/precompiler.h"
#include "toolchain/tool.h"

namespace judge {

constexpr Limits kCompileLimits{.cpu = std::chrono::seconds(60), .memory = mebibytes(2048), .output = mebibytes(1024)};

/// Finds the program in the cache, or compiles it and puts it there.
Build compile(const BuildRequest& request, const SourceFiles& sources, const Tool& tool, Cache& cache,
              Precompiler& precompiler);

}  // namespace judge
