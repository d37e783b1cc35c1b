#pragma once

#include <array>

#include <seccomp.h>

namespace judge::launcher {

/// A system call that changes a file's mode, owner, times, size or extended attributes, and which of its arguments
/// say what file. Landlock covers truncate() only since its third version, and the others not at all.
struct AttributeCall {
    static constexpr int kNone = -1;

    int number;
    int descriptor = kNone;  ///< This is the file, or the folder that `path` starts from.
    int path = kNone;
    int flags = kNone;  ///< These may hold AT_SYMLINK_NOFOLLOW.
    bool follows_links = true;
};

// libseccomp may be older than these. Their numbers are the same on every architecture but Alpha and MIPS.
constexpr int kFchmodat2 = 452;
constexpr int kSetxattrat = 463;
constexpr int kRemovexattrat = 466;
constexpr int kFileSetattr = 469;

constexpr auto kAttributeCalls = std::to_array<AttributeCall>({
    {.number = SCMP_SYS(chmod), .path = 0},
    {.number = SCMP_SYS(fchmod), .descriptor = 0},
    {.number = SCMP_SYS(fchmodat), .descriptor = 0, .path = 1},
    {.number = kFchmodat2, .descriptor = 0, .path = 1, .flags = 3},
    {.number = SCMP_SYS(chown), .path = 0},
    {.number = SCMP_SYS(lchown), .path = 0, .follows_links = false},
    {.number = SCMP_SYS(fchown), .descriptor = 0},
    {.number = SCMP_SYS(fchownat), .descriptor = 0, .path = 1, .flags = 4},
    {.number = SCMP_SYS(utime), .path = 0},
    {.number = SCMP_SYS(utimes), .path = 0},
    {.number = SCMP_SYS(futimesat), .descriptor = 0, .path = 1},
    {.number = SCMP_SYS(utimensat), .descriptor = 0, .path = 1, .flags = 3},
    {.number = SCMP_SYS(truncate), .path = 0},
    {.number = SCMP_SYS(truncate64), .path = 0},
    {.number = SCMP_SYS(setxattr), .path = 0},
    {.number = SCMP_SYS(lsetxattr), .path = 0, .follows_links = false},
    {.number = SCMP_SYS(fsetxattr), .descriptor = 0},
    {.number = kSetxattrat, .descriptor = 0, .path = 1, .flags = 2},
    {.number = SCMP_SYS(removexattr), .path = 0},
    {.number = SCMP_SYS(lremovexattr), .path = 0, .follows_links = false},
    {.number = SCMP_SYS(fremovexattr), .descriptor = 0},
    {.number = kRemovexattrat, .descriptor = 0, .path = 1, .flags = 2},
    {.number = kFileSetattr, .descriptor = 0, .path = 1, .flags = 4},
});

}  // namespace judge::launcher
