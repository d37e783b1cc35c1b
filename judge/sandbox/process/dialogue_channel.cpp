#include "sandbox/process/dialogue_channel.h"

#include <fcntl.h>

namespace judge {

DialogueChannel::DialogueChannel(bool from_solution) : from_solution_(from_solution) {
    make_nonblocking(pipe_.write_end);
    fcntl(pipe_.write_end.get(), F_SETPIPE_SZ, 1 << 20);
}

void DialogueChannel::fill_events(pollfd& speaker_output, pollfd& room) const {
    room = {is_holding() ? pipe_.write_end.get() : -1, POLLOUT, 0};
    if (is_holding()) speaker_output.fd = -1;
}

void DialogueChannel::take(Run& speaker, Transcript& transcript) {
    held_ = {buffer_.data(), speaker.read_available(buffer_)};
    transcript.add(from_solution_, held_);
}

bool DialogueChannel::forward(Run& speaker, bool has_output, const Run& listener, Transcript& transcript) {
    const bool took = held_.empty() && has_output;
    if (took) take(speaker, transcript);
    if (listener.ended() || !is_open()) held_ = {};
    const ssize_t written = held_.empty() ? 0 : write(pipe_.write_end.get(), held_.data(), held_.size());
    if (written > 0) held_.remove_prefix(static_cast<std::size_t>(written));
    return took || written > 0;
}

bool DialogueChannel::forward_if_said(Run& speaker, const Run& listener, Transcript& transcript) {
    if (is_holding()) return false;
    take(speaker, transcript);
    if (!is_holding()) return false;
    forward(speaker, false, listener, transcript);
    return true;
}

bool DialogueChannel::has_passed_on_all(const Run& speaker) const {
    return held_.empty() && (speaker.has_closed_output() || (speaker.ended() && !speaker.has_unread_output()));
}

}  // namespace judge
