#pragma once

#include <string>
#include <string_view>

#include "base/descriptor.h"
#include "base/error.h"

namespace judge {

// A harness that is killed cannot remove its temporary files and folders, so a later one does. Each is named after
// the process that made it, and locked by it: the id covers the moment before the lock, and the lock covers a process
// whose id means nothing here, as in another container.

/// The start of a temporary name: `prefix`, this process's id and a dash.
std::string own_prefix(std::string_view prefix);

/// Lasts while `opened` is open, and is independent of try_lock().
void mark_as_in_use(const Descriptor& opened);

/// Removes this user's entries of `folder` whose names come from own_prefix(prefix) in a process that has ended.
void remove_leftovers(const fs::path& folder, std::string_view prefix);

}  // namespace judge
