#pragma once

#include "toolchain/compilation.h"

namespace judge {

/// Returns the flags with which a C or C++ compiler takes gold, which links statically in half the time of the usual
/// linker. It returns none if `flags` are meant for a linker, or if gold is not known to work with this compiler.
Strings flags_for_fast_linker(const Language& language, const Strings& flags, const CompilerSetup& setup);

}  // namespace judge
