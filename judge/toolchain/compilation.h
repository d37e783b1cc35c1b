#pragma once

#include "source/source_files.h"
#include "store/cache.h"
#include "toolchain/build_access.h"
#include "toolchain/precompiled/precompiler.h"

namespace judge {

/// What a toolchain brings to one compilation.
struct CompilerSetup {
    const Tool& tool;
    const BuildAccess& access;
    Cache& cache;
    Precompiler& precompiler;
    Observer& observer;
};

/// Finds the program in the cache, or compiles it and puts it there.
Build compile(const BuildRequest& request, const SourceFiles& sources, const CompilerSetup& setup);

}  // namespace judge
