#pragma once

#include <vector>

#include "model/observer.h"
#include "model/problem.h"
#include "toolchain/program.h"

namespace judge {

/// Whether a file's name is left in the built program, and was not only in code that its flags leave out.
bool names_file(const Program& program, const std::string& name);

/// Many templates call freopen() under `#ifdef LOCAL`, and for one stream only. This adds the names that a local
/// build gives its stdin and stdout, and tells the user of a path that cannot be served.
void add_reopened_streams(const Program& program, std::vector<NamedFiles>& names, Observer& observer);

}  // namespace judge
