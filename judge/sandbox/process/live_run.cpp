#include "sandbox/process/live_run.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/interrupt.h"
#include "sandbox/process/run.h"

namespace judge {
namespace {

constexpr std::chrono::milliseconds kBetweenProbes{50};

class LiveRun {
public:
    LiveRun(Sandbox& sandbox, const Command& command, const Limits& limits, int file, LiveInput* live)
        : live_(live),
          deadline_(limits.wall()),
          // The launcher cannot tell what a program waits for, so the deadline is kept here.
          run_(sandbox, command, limits, live == nullptr ? file : pipe_.read_end.get(), std::chrono::days(365)) {
        make_nonblocking(pipe_.write_end);
    }

    Outcome finish() {
        while (!run_.ended()) {
            relay();
            if (since(last_probe_) >= kBetweenProbes) keep_deadline();
        }
        return run_.finish();
    }

private:
    void relay() {
        std::array<pollfd, Run::kEvents + 2> events{};
        const auto of_run = std::span(events).first<Run::kEvents>();
        run_.fill_events(of_run);
        pollfd& of_input = events[Run::kEvents];
        of_input = {live_ == nullptr ? -1 : live_->descriptor(), POLLIN, 0};
        if (!held_.empty()) of_input = {pipe_.write_end.get(), POLLOUT, 0};
        wait_for_events(events, kBetweenProbes.count());

        // The next two calls write to the person who watches, whose terminal may be slow.
        const Clock::time_point start = Clock::now();
        run_.attend(of_run);
        if (of_run[0].revents != 0) run_.read_available(buffer_);
        excused_ += since(start);

        if (of_input.revents == 0 || run_.ended()) return;
        if (held_.empty()) held_ = live_->read();
        if (live_->has_ended()) return pipe_.write_end.close();
        const ssize_t written = write(pipe_.write_end.get(), held_.data(), held_.size());
        held_.erase(0, static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }

    void keep_deadline() {
        last_probe_ = Clock::now();
        const Outcome& so_far = run_.probe();
        const Duration slept = so_far.asleep - std::exchange(asleep_, so_far.asleep);
        const Duration excused = std::exchange(excused_, {});
        const bool was_paused = std::exchange(pauses_, times_resumed()) != times_resumed();
        const bool awaits_input = live_ != nullptr && !live_->has_ended() && pipe_.unread() == 0 && so_far.reading;
        if (!was_paused && !awaits_input) idle_ += std::max(slept - excused, Duration());
        if (so_far.cpu + idle_ > deadline_) run_.stop(Ending::wall_limit);
    }

    LiveInput* live_;
    Duration deadline_;
    Pipe pipe_ = make_pipe();
    Run run_;
    std::string held_;  ///< The pipe has no room for this input yet.
    std::array<char, 1 << 16> buffer_;
    Clock::time_point last_probe_ = Clock::now();
    int pauses_ = times_resumed();
    Duration asleep_{};   ///< The program had slept this long at the last probe.
    Duration excused_{};  ///< The harness has held it up this long since the last probe.
    Duration idle_{};
};

}  // namespace

std::string LiveInput::read() {
    std::array<char, 1 << 16> buffer;
    while (!has_ended()) {
        std::array<pollfd, 2> events{{{source_, POLLIN, 0}}};
        wait_for_events(events, -1);
        if (events[0].revents == 0) continue;
        const ssize_t count = ::read(source_, buffer.data(), buffer.size());
        if (count < 0 && errno != EAGAIN && errno != EINTR) throw_errno("cannot read the input");
        if (count == 0) source_ = -1;
        if (count <= 0) continue;
        std::string piece(buffer.data(), static_cast<std::size_t>(count));
        record_(piece);
        return piece;
    }
    return {};
}

void LiveInput::read_to_end() {
    while (!has_ended()) read();
}

Outcome run_live(Sandbox& sandbox, const Command& command, const Limits& limits, int file, LiveInput* live) {
    return LiveRun(sandbox, command, limits, file, live).finish();
}

}  // namespace judge
