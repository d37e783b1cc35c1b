#pragma once

#include <optional>
#include <string>

#include "base/files.h"
#include "model/case.h"
#include "model/observer.h"
#include "sandbox/process/live_run.h"

namespace judge {

/// What `judge run` runs a solution on: a case, or else stdin, which is kept in a file as it is read.
class RunInput {
public:
    static constexpr Bytes kMostKept = mebibytes(256);

    explicit RunInput(Case test) : test_(std::move(test)) {}
    RunInput(SharedSettings settings, Observer& observer);

    /// Its input has all that has been read so far.
    const Case& as_case() const { return test_; }
    /// It is null if the input is a file.
    LiveInput* live() { return live_ ? &*live_ : nullptr; }
    bool is_typed() const { return is_typed_; }
    bool is_still_open() const { return live_ && !live_->has_ended(); }
    /// Whether as_case() is to be trusted: a pipe may bring more than is kept.
    bool is_kept() const { return size_ <= kMostKept; }
    /// Stops once it has more than `most`, as a pipe may have no end.
    void read_to_end(Bytes most = kMostKept);

private:
    void keep(std::string_view bytes, Observer& observer);

    Case test_;
    bool is_typed_ = false;
    std::optional<TemporaryFolder> folder_;
    Descriptor record_;
    Bytes size_;
    std::optional<LiveInput> live_;
};

/// If `name` is a pipe, as that of the shell's <(...) is, it becomes stdin. Returns "-" then, and else the name.
std::string take_pipe_as_stdin(const std::string& name);

/// Passes a program's two streams on to the harness's own.
class PassedStreams {
public:
    /// With `keeps_output`, stdout is remembered too.
    explicit PassedStreams(bool keeps_output) : output_(keeps_output ? std::optional("") : std::nullopt) {}

    /// Whether stdout and stderr lead to one place, such as the terminal.
    static bool are_one();

    CopiedStreams sinks();
    /// Makes sure that what the harness says next starts a line.
    void end_line();
    /// There is none if it was not asked for, or is too large for a case.
    const std::optional<std::string>& output() const { return output_; }

private:
    void pass(int descriptor, std::string_view bytes);

    std::optional<std::string> output_;
    bool are_one_ = are_one();
    bool line_is_open_ = false;
};

}  // namespace judge
