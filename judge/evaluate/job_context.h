#pragma once

#include <functional>
#include <string>
#include <vector>

#include "evaluate/workers.h"
#include "model/observer.h"
#include "toolchain/toolchain.h"

namespace judge {

class RememberedResults;

/// What every job works with.
struct JobContext {
    Toolchain& toolchain;
    Workers& workers;
    Observer& observer;
    RememberedResults* remembered = nullptr;  ///< Only `verify` has any.

    /// Workers::for_each(), with its progress shown as `activity`.
    void for_each(const std::string& activity, std::size_t count,
                  const std::function<bool(std::size_t, Worker&)>& job) const;

    /// Builds side by side what is about to be needed, so that it is then found in the cache.
    void build_ahead(const std::vector<BuildRequest>& requests) const;
};

}  // namespace judge
