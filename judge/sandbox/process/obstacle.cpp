#include "sandbox/process/obstacle.h"

#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>

#include "base/escape.h"
#include "base/files.h"
#include "base/text.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

bool found_disk_full(const Outcome& outcome, const std::string& scratch) {
    if (contains(outcome.error_output, "No space left on device") || contains(outcome.error_output, "Disk quota"))
        return true;
    // Most programs never check whether a write succeeded.
    struct statvfs disk{};
    return !outcome.left_no_files && statvfs(scratch.c_str(), &disk) == 0 && disk.f_blocks > 0 &&
           (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) == 0;
}

}  // namespace

std::string find_obstacle(const Outcome& outcome, const Limits& limits, const std::string& executable,
                          const std::string& scratch, Runtime runtime) {
    if (outcome.refused.front() != '\0') {
        return fmt::format(
            "it wanted {}, which basic containment cannot give; see `judge doctor`, or pass "
            "--containment off",
            printable(outcome.refused.data()));
    }
    if (outcome.ending == Ending::not_started && outcome.code == EACCES && is_mounted_noexec(executable))
        return fmt::format("{} is on a file system that is mounted noexec", fs::path(executable).parent_path());
    if (found_disk_full(outcome, scratch)) {
        return fmt::format("the disk that holds {} is full; free some space or set TMPDIR",
                           fs::path(scratch).parent_path());
    }
    return ulimit_in_the_way(outcome, limits, ulimits_in_force(), runtime);
}

}  // namespace judge
