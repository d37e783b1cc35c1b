#pragma once

#include <malloc.h>

#include "base/units.h"

namespace judge {

/// Has the process keep freed blocks of up to this size for its next use, and a few of them at once. Otherwise work
/// that takes and frees buffers again and again has the kernel clear their pages each time.
inline void keep_freed_blocks(Bytes largest) {
    mallopt(M_MMAP_THRESHOLD, static_cast<int>(largest.count));
    mallopt(M_TRIM_THRESHOLD, static_cast<int>(4 * largest.count));
}

}  // namespace judge
