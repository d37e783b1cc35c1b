#pragma once

#include <vector>

#include "source/code.h"

namespace judge {

/// Whether any of a program's code names the standard input or a function that reads it.
bool names_standard_input(const std::vector<Code>& files);

// These tell what merely importing a Python or JavaScript program does. A function counts once it is used by code that
// runs, and the part under `if __name__ == "__main__"` or `require.main` does not run.
bool prints_when_imported(const std::vector<Code>& files);
bool reads_when_imported(const std::vector<Code>& files);

}  // namespace judge
