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
    /// Null if it is a file.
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

/// Where `name` is a pipe, as that of the shell's <(...) is, it becomes stdin, and the name "-".
void take_pipe_as_stdin(std::string& name);

}  // namespace judge
