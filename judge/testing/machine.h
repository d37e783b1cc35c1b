#pragma once

#include <string>

// What this machine allows. The system itself is asked, since a harness that has lost a protection would also say that
// there is none, and the test that guards it would skip.

namespace judge {

/// Rust's tools may be there only as stand-ins of rustup's, which have nothing to run.
bool is_installed_tool(const std::string& tool);

bool kernel_has_landlock();

/// Whether this user may mount a file system, in a namespace of their own.
bool can_mount();

}  // namespace judge
