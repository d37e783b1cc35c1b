#pragma once

#include <linux/seccomp.h>

#include <optional>
#include <string>

#include "base/descriptor.h"

namespace judge::launcher {

/// A program's system call that the filter holds until one of the answers below is given.
class HeldCall {
public:
    /// Returns nothing if no call is waiting.
    static std::optional<HeldCall> next(int listener);

    int number() const { return notice_.data.nr; }
    int integer(int argument) const { return static_cast<int>(notice_.data.args[argument]); }
    /// Reads a string argument. Returns an empty text for a null pointer, and nothing if the program's memory cannot be
    /// read.
    std::optional<std::string> text(int argument) const;
    /// Returns a path that means here what `path`, starting from the descriptor `folder`, means to the program.
    std::string seen_from_here(int folder, const std::string& path) const;

    /// Lets the kernel carry the call out.
    void proceed() const { answer(0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
    /// Makes the call fail with `error`, or succeed if that is 0.
    void finish(int error) const { answer(0, error, 0); }
    /// Makes the call return a copy of `file`, or fail with errno if that is closed.
    void finish(const Descriptor& file, bool close_on_exec) const;

private:
    explicit HeldCall(int listener) : listener_(listener) {}
    void answer(int value, int error, unsigned flags) const;

    int listener_;
    seccomp_notif notice_{};
};

}  // namespace judge::launcher
