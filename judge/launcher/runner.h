#pragma once

namespace judge::launcher {

/// Carries out the harness's orders until it hangs up.
void serve(const char* scratch, int landlock_abi);

}  // namespace judge::launcher
