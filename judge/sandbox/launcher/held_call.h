#pragma once

#include <linux/seccomp.h>

#include <optional>
#include <string>

#include "base/descriptor.h"

namespace judge::launcher {

/// A program's system call that the filter holds until one of the answers below is given.
class HeldCall {
public:
    /// Waits for the next call. Returns nothing if a signal has ended that call meanwhile.
    static std::optional<HeldCall> next(int listener);

    pid_t thread() const { return static_cast<pid_t>(notice_.pid); }
    /// The calls of a 32-bit program have other numbers.
    bool is_native() const;
    int number() const { return notice_.data.nr; }
    int integer(int argument) const { return static_cast<int>(notice_.data.args[argument]); }
    /// Reads the integer that an argument points to. Returns 0 if the program's memory cannot be read.
    int integer_at(int argument) const;
    /// Reads a string argument. Returns an empty text for a null pointer, and nothing if the program's memory cannot be
    /// read.
    std::optional<std::string> text(int argument) const;
    /// Returns a path that means here what `path`, starting from the descriptor `folder`, means to the program.
    std::string seen_from_here(int folder, const std::string& path) const;
    /// Returns the same as a path that still means it once the program has ended.
    std::string whole_path(int folder, const std::string& path) const;

    /// Lets the kernel carry the call out.
    void proceed() { answer(0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
    /// Makes the call fail with `error`, or succeed if that is 0.
    void finish(int error) { answer(0, error, 0); }
    /// Makes the call return a copy of `file`, or fail with errno if that is closed.
    void finish(const Descriptor& file, bool close_on_exec);
    /// Whether the answer came too late, since a signal had ended the call.
    bool was_interrupted() const { return was_interrupted_; }

private:
    explicit HeldCall(int listener) : listener_(listener) {}
    ssize_t read_memory(std::uint64_t address, void* bytes, std::size_t size) const;
    void answer(int value, int error, unsigned flags);

    int listener_;
    seccomp_notif notice_{};
    bool was_interrupted_ = false;
};

}  // namespace judge::launcher
