#pragma once

#include <linux/seccomp.h>

#include <optional>
#include <string>

#include "base/descriptor.h"

namespace judge::launcher {

/// A program's system call that the filter holds until one of the answers below is given.
class HeldCall {
public:
    /// Nothing if none is waiting.
    static std::optional<HeldCall> next(int listener);

    int number() const { return notice_.data.nr; }
    int integer(int argument) const { return static_cast<int>(notice_.data.args[argument]); }
    /// Empty for a null pointer, and nothing if the program's memory cannot be read.
    std::optional<std::string> text(int argument) const;
    /// A path that means here what `path`, starting from the descriptor `folder`, means to the program.
    std::string seen_from_here(int folder, const std::string& path) const;

    /// The kernel carries it out.
    void proceed() const { answer(0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
    /// It returns 0, or fails with any other `error`.
    void finish(int error) const { answer(0, error, 0); }
    /// It returns a copy of `file`, or fails with errno if that is closed.
    void finish(const Descriptor& file, bool close_on_exec) const;

private:
    explicit HeldCall(int listener) : listener_(listener) {}
    void answer(int value, int error, unsigned flags) const;

    int listener_;
    seccomp_notif notice_{};
};

}  // namespace judge::launcher
