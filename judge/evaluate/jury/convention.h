#pragma once

#include "model/programs.h"

namespace judge {

/// The convention is testlib's if the program calls one of its `register` functions, and nothing there makes it speak
/// as a package's program must.
Convention convention_of(const fs::path& source);

/// Whether a checker asks for testlib's --group and --testset, which older versions of testlib refuse.
bool asks_for_testlib_options(const fs::path& source);

}  // namespace judge
