#pragma once

#include "evaluate/workers.h"
#include "model/observer.h"
#include "toolchain/toolchain.h"

namespace judge {

/// What every job works with.
struct JobContext {
    Toolchain& toolchain;
    Workers& workers;
    Observer& observer;
};

}  // namespace judge
