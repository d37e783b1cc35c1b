#pragma once

#include <fcntl.h>

#include <array>

#include <seccomp.h>

namespace judge::launcher {

/// A system call that names a file, and which of its arguments say what file. One that names two has two rows.
struct PathCall {
    static constexpr int kNone = -1;
    enum Kind { looks, opens, executes, lists, writes };

    int number;
    Kind kind;
    int folder = kNone;  ///< This is the descriptor that `path` starts from.
    int path = kNone;
    /// For a call that opens, these are the flags of open(). For one that looks, they may hold AT_EMPTY_PATH.
    int flags = kNone;
};

/// With any of these flags, opening a file is a way to write it.
constexpr int kWritingFlags = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;

// libseccomp may be older than this. Its flags are the first member of the struct that its argument points to.
constexpr int kOpenat2 = 437;

constexpr auto kPathCalls = std::to_array<PathCall>({
    {.number = SCMP_SYS(open), .kind = PathCall::opens, .path = 0, .flags = 1},
    {.number = SCMP_SYS(openat), .kind = PathCall::opens, .folder = 0, .path = 1, .flags = 2},
    {.number = kOpenat2, .kind = PathCall::opens, .folder = 0, .path = 1, .flags = 2},
    {.number = SCMP_SYS(execve), .kind = PathCall::executes, .path = 0},
    {.number = SCMP_SYS(execveat), .kind = PathCall::executes, .folder = 0, .path = 1},
    {.number = SCMP_SYS(getdents), .kind = PathCall::lists, .folder = 0},
    {.number = SCMP_SYS(getdents64), .kind = PathCall::lists, .folder = 0},
    {.number = SCMP_SYS(stat), .kind = PathCall::looks, .path = 0},
    {.number = SCMP_SYS(lstat), .kind = PathCall::looks, .path = 0},
    {.number = SCMP_SYS(newfstatat), .kind = PathCall::looks, .folder = 0, .path = 1, .flags = 3},
    {.number = SCMP_SYS(statx), .kind = PathCall::looks, .folder = 0, .path = 1, .flags = 2},
    {.number = SCMP_SYS(access), .kind = PathCall::looks, .path = 0},
    {.number = SCMP_SYS(faccessat), .kind = PathCall::looks, .folder = 0, .path = 1},
    {.number = SCMP_SYS(faccessat2), .kind = PathCall::looks, .folder = 0, .path = 1},
    {.number = SCMP_SYS(readlink), .kind = PathCall::looks, .path = 0},
    {.number = SCMP_SYS(readlinkat), .kind = PathCall::looks, .folder = 0, .path = 1},
    {.number = SCMP_SYS(chdir), .kind = PathCall::opens, .path = 0},
    {.number = SCMP_SYS(creat), .kind = PathCall::writes, .path = 0},
    {.number = SCMP_SYS(mkdir), .kind = PathCall::writes, .path = 0},
    {.number = SCMP_SYS(mkdirat), .kind = PathCall::writes, .folder = 0, .path = 1},
    {.number = SCMP_SYS(mknod), .kind = PathCall::writes, .path = 0},
    {.number = SCMP_SYS(mknodat), .kind = PathCall::writes, .folder = 0, .path = 1},
    {.number = SCMP_SYS(symlink), .kind = PathCall::writes, .path = 1},
    {.number = SCMP_SYS(symlinkat), .kind = PathCall::writes, .folder = 1, .path = 2},
    {.number = SCMP_SYS(link), .kind = PathCall::opens, .path = 0},
    {.number = SCMP_SYS(link), .kind = PathCall::writes, .path = 1},
    {.number = SCMP_SYS(linkat), .kind = PathCall::opens, .folder = 0, .path = 1},
    {.number = SCMP_SYS(linkat), .kind = PathCall::writes, .folder = 2, .path = 3},
    {.number = SCMP_SYS(rename), .kind = PathCall::writes, .path = 0},
    {.number = SCMP_SYS(rename), .kind = PathCall::writes, .path = 1},
    {.number = SCMP_SYS(renameat), .kind = PathCall::writes, .folder = 0, .path = 1},
    {.number = SCMP_SYS(renameat), .kind = PathCall::writes, .folder = 2, .path = 3},
    {.number = SCMP_SYS(renameat2), .kind = PathCall::writes, .folder = 0, .path = 1},
    {.number = SCMP_SYS(renameat2), .kind = PathCall::writes, .folder = 2, .path = 3},
    {.number = SCMP_SYS(unlink), .kind = PathCall::writes, .path = 0},
    {.number = SCMP_SYS(unlinkat), .kind = PathCall::writes, .folder = 0, .path = 1},
    {.number = SCMP_SYS(rmdir), .kind = PathCall::writes, .path = 0},
    {.number = SCMP_SYS(truncate), .kind = PathCall::writes, .path = 0},
});

}  // namespace judge::launcher
