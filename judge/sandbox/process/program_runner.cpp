#include "sandbox/process/program_runner.h"

#include <utility>

namespace judge {

Reads ProgramRunner::watch(const std::function<void()>& work) {
    for (int attempt = 0; attempt < kWatchedAttempts; ++attempt) {
        reads_ = {};
        is_watching_ = true;
        try {
            work();
        } catch (...) {
            is_watching_ = false;
            if (!reads_.was_disturbed) throw;
        }
        is_watching_ = false;
        if (!reads_.was_disturbed) return std::exchange(reads_, {});
    }
    work();
    reads_.is_whole = false;
    return std::exchange(reads_, {});
}

}  // namespace judge
