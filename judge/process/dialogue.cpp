// All that the two sides say passes through the harness, which is how the dialogue is recorded and how the order of
// events stops depending on the scheduler:
//
// - The harness holds both ends of every pipe, so nobody gets SIGPIPE, and one side sees the end of its input only
//   after the other has ended and all it said has been passed on.
// - When the solution fails, that end is held back until the interactor has dealt with what it was sent. So a wrong
//   reply followed by a crash is always the wrong reply, and a crash with no wrong reply before it is always the crash.
#include "process/dialogue.h"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <array>

#include "process/run.h"

namespace judge {
namespace {

/// The way from one side's stdout to the other's stdin.
class Channel {
public:
    explicit Channel(bool from_solution) : from_solution_(from_solution) {
        make_nonblocking(pipe_.write_end);
        fcntl(pipe_.write_end.get(), F_SETPIPE_SZ, 1 << 20);
    }

    int listener_input() const { return pipe_.read_end.get(); }
    bool is_open() const { return static_cast<bool>(pipe_.write_end); }
    void close() { pipe_.write_end.close(); }

    /// While the listener's pipe is full, nothing more is taken from the speaker.
    void fill_events(pollfd& speaker_output, pollfd& room) const {
        room = {held_.empty() ? -1 : pipe_.write_end.get(), POLLOUT, 0};
        if (!held_.empty()) speaker_output.fd = -1;
    }

    /// True if anything moved.
    bool forward(Run& speaker, bool has_output, const Run& listener, Transcript& transcript) {
        const bool took = held_.empty() && has_output;
        if (took) {
            held_ = {buffer_.data(), speaker.read_available(buffer_)};
            transcript.add(from_solution_, held_);
        }
        if (listener.ended() || !is_open()) held_ = {};
        const ssize_t written = held_.empty() ? 0 : write(pipe_.write_end.get(), held_.data(), held_.size());
        if (written > 0) held_.remove_prefix(static_cast<std::size_t>(written));
        return took || written > 0;
    }

    bool has_passed_on_all(const Run& speaker) const { return held_.empty() && !speaker.has_unread_output(); }

    bool listener_has_read_all() const {
        int unread = 0;
        return ioctl(pipe_.read_end.get(), FIONREAD, &unread) == 0 && unread == 0;
    }

private:
    bool from_solution_;
    Pipe pipe_ = make_pipe();
    std::array<char, 1 << 16> buffer_;
    std::string_view held_;
};

/// Decides whether to poll without sleeping. A reply usually comes within microseconds, and waking from sleep takes
/// longer than that. Where no core is free, spinning only delays the reply, so each miss makes for a longer pause.
class Spinner {
public:
    bool is_spinning() const { return spinning_; }

    void record(bool moved, Clock::time_point now) {
        if (moved) {
            if (spinning_ && next_pause_ > 1) --next_pause_;
            if (pause_ > 0) --pause_;
            spinning_ = pause_ == 0;
            until_ = now + Duration(50);
        } else if (spinning_ && now > until_) {
            spinning_ = false;
            pause_ = next_pause_;
            next_pause_ = std::min(2 * next_pause_, 1024);
        }
    }

private:
    bool spinning_ = false;
    Clock::time_point until_;
    int pause_ = 0;
    int next_pause_ = 1;
};

class Dialogue {
public:
    Dialogue(Sandbox& for_solution, Sandbox& for_interactor, const DialogueRequest& request, Transcript& transcript)
        : request_(request),
          transcript_(transcript),
          interactor_(for_interactor, request.interactor.command, request.interactor.limits,
                      to_interactor_.listener_input(), last_resort()),
          solution_(for_solution, request.solution.command, request.solution.limits, to_solution_.listener_input(),
                    last_resort()) {}

    DialogueOutcome run() {
        while (!solution_.ended() || !interactor_.ended()) {
            const bool moved = relay();
            const Clock::time_point now = Clock::now();
            spinner_.record(moved, now);
            if (now >= next_check_) keep_deadline(now);
            if (solution_.ended()) after_solution();
            if (interactor_.ended()) after_interactor();
        }
        while (relay()) {  // What they printed last belongs in the transcript, and counts against the output limit.
        }
        return {solution_.outcome(), interactor_.outcome(), to_interactor_.is_open(), deadlock_};
    }

private:
    /// For the launchers, which cannot tell waiting for the other side from idling.
    Duration last_resort() const { return 2 * (solution_wall_ + interactor_wall_); }

    bool relay() {
        std::array<pollfd, 2 * Run::kEvents + 3> events{};
        const auto of_solution = std::span(events).first<Run::kEvents>();
        const auto of_interactor = std::span(events).subspan<Run::kEvents, Run::kEvents>();
        solution_.fill_events(of_solution);
        interactor_.fill_events(of_interactor);
        to_interactor_.fill_events(of_solution[0], events[2 * Run::kEvents]);
        to_solution_.fill_events(of_interactor[0], events[2 * Run::kEvents + 1]);

        const bool was_holding = of_solution[0].fd < 0 || of_interactor[0].fd < 0;
        const bool over = solution_.ended() && interactor_.ended();
        const int patience_ms = solution_.ended() ? 1 : 10;  // Nothing signals that the interactor wants more.
        wait_for_events(events, spinner_.is_spinning() || over ? 0 : patience_ms);
        solution_.attend(of_solution);
        interactor_.attend(of_interactor);
        const bool sent = to_interactor_.forward(solution_, of_solution[0].revents != 0, interactor_, transcript_);
        const bool received = to_solution_.forward(interactor_, of_interactor[0].revents != 0, solution_, transcript_);
        return sent || received || (over && was_holding);
    }

    void after_solution() {
        if (!solution_ended_) solution_ended_ = Clock::now();
        if (since(*solution_ended_) > interactor_wall_) interactor_.stop(Ending::wall_limit);
        if (interactor_.ended() || !to_interactor_.is_open() || !to_interactor_.has_passed_on_all(solution_)) return;
        if (solution_.outcome().succeeded() || interactor_wants_more()) to_interactor_.close();
    }

    /// Whether the interactor is blocked for want of input, rather than thinking or stuck in a write.
    bool interactor_wants_more() {
        if (!to_interactor_.listener_has_read_all() || interactor_.has_unread_output()) return false;
        return interactor_.probe().waiting && !interactor_.ended() && !interactor_.has_unread_output();
    }

    void after_interactor() {
        const Outcome& outcome = interactor_.outcome();
        if (outcome.ending != Ending::exited || outcome.code != request_.accepting_status) solution_.stop();
        if (to_solution_.is_open() && to_solution_.has_passed_on_all(interactor_)) to_solution_.close();
    }

    /// The solution's clock stands still while the interactor works or sleeps; that time is the interactor's own.
    void keep_deadline(Clock::time_point now) {
        next_check_ = now + std::chrono::milliseconds(50);
        const Outcome& interactor = interactor_.probe();
        if (interactor.cpu + interactor.asleep - interactor.waited > interactor_wall_)
            interactor_.stop(Ending::wall_limit);
        if (solution_.ended()) return;

        const Outcome& solution = solution_.probe();
        const Duration excused = std::min(interactor.wall - interactor.waited, solution.waited);
        if (solution.cpu + solution.asleep - excused <= solution_wall_) return;
        deadlock_ = solution.waiting && interactor.waiting && !interactor_.ended();
        solution_.stop(Ending::wall_limit);
        interactor_.stop();
    }

    const DialogueRequest& request_;
    Duration solution_wall_ = request_.solution.limits.wall();
    Duration interactor_wall_ = request_.interactor.limits.wall();
    Transcript& transcript_;
    Channel to_interactor_{true};
    Channel to_solution_{false};
    Run interactor_;
    Run solution_;
    Spinner spinner_;
    Clock::time_point next_check_ = Clock::now() + std::min(solution_wall_, interactor_wall_);
    std::optional<Clock::time_point> solution_ended_;
    bool deadlock_ = false;
};

}  // namespace

DialogueOutcome run_dialogue(Sandbox& for_solution, Sandbox& for_interactor, const DialogueRequest& request,
                             Transcript& transcript) {
    return Dialogue(for_solution, for_interactor, request, transcript).run();
}

}  // namespace judge
