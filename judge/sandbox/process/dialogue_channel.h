#pragma once

#include <poll.h>

#include <array>
#include <cstddef>
#include <string_view>

#include "sandbox/process/run.h"
#include "sandbox/process/transcript.h"

namespace judge {

/// Carries bytes from one side's stdout to the other's stdin.
class DialogueChannel {
public:
    explicit DialogueChannel(bool from_solution);

    int listener_input() const { return pipe_.read_end.get(); }
    bool is_open() const { return static_cast<bool>(pipe_.write_end); }
    void close() { pipe_.write_end.close(); }

    /// While the listener's pipe is full, nothing more is taken from the speaker.
    bool is_holding() const { return !held_.empty(); }
    void fill_events(pollfd& speaker_output, pollfd& room) const;

    /// Passes on what it can, and returns whether anything moved.
    bool forward(Run& speaker, bool has_output, const Run& listener, Transcript& transcript);
    /// Passes on what the speaker has just said, if anything, and returns whether it has.
    bool forward_if_said(Run& speaker, const Run& listener, Transcript& transcript);

    /// Whether the speaker will say no more, and all that it said is in the listener's pipe.
    bool has_passed_on_all(const Run& speaker) const;
    /// Returns how many bytes the listener has yet to read from its pipe.
    std::size_t unread() const { return pipe_.unread(); }

private:
    void take(Run& speaker, Transcript& transcript);

    bool from_solution_;
    Pipe pipe_ = make_pipe();
    std::array<char, 1 << 16> buffer_;
    std::string_view held_;
};

}  // namespace judge
