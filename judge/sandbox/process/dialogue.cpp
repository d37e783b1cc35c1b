// All that the two sides say passes through the harness, which is how the dialogue is recorded and how the order of
// events stops depending on the scheduler:
//
// - The harness holds the reading end of every pipe, so nobody gets SIGPIPE, and one side sees the end of its input
//   only after the other has ended or closed its output, and all it said has been passed on.
// - Unless the solution has ended well, that end is held back until the interactor has dealt with what it was sent.
//   So a wrong reply followed by a crash is always the wrong reply.
// - A crash closes the output too, before it is reported. So a solution whose end of output has been passed on is
//   left to end by itself, and a crash with no wrong reply before it is always the crash.
#include "sandbox/process/dialogue.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "sandbox/process/dialogue_channel.h"
#include "sandbox/process/run.h"
#include "sandbox/process/shared_core.h"

namespace judge {
namespace {

/// Returns how long the calling thread has run or queued for a core.
Duration time_awake() {
    std::int64_t running = 0;
    std::int64_t queueing = 0;
    std::ifstream("/proc/thread-self/schedstat") >> running >> queueing;
    return std::chrono::duration_cast<Duration>(std::chrono::nanoseconds(running + queueing));
}

/// Decides whether to wait without sleeping. A reply usually comes within microseconds, and waking from sleep takes
/// longer than that. Where no core is free, spinning only delays the reply, by as much as another program's time slice.
/// So each reply that comes late makes for a longer pause.
class Spinner {
public:
    bool is_spinning() const { return spinning_; }

    void record(bool moved, Clock::time_point now) {
        if (spinning_ && now > until_) {
            spinning_ = false;
            pause_ = next_pause_;
            next_pause_ = std::min(2 * next_pause_, 4096);
        } else if (moved) {
            if (spinning_ && next_pause_ > 1) --next_pause_;
            if (pause_ > 0) --pause_;
            spinning_ = pause_ == 0;
            until_ = now + Duration(50);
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
                    last_resort()) {
        solution_.watch_for_closed_output();
        interactor_.watch_for_closed_output();
    }

    DialogueOutcome run() {
        while (!solution_.ended() || !interactor_.ended()) {
            const bool moved = relay_quick_reply() || relay();
            const Clock::time_point now = Clock::now();
            spinner_.record(moved, now);
            if (moved) shared_core_.count_move(!is_solutions_turn_, now);
            measure_silence(moved, now);
            if (now >= next_check_) keep_deadline(now);
            pass_on_solutions_end();
            pass_on_interactors_end();
        }
        while (relay()) {  // What they printed last belongs in the transcript, and counts against the output limit.
        }
        return {solution_.outcome(), interactor_.outcome(), to_interactor_.is_open(), deadlock_, endless_};
    }

private:
    /// The launchers get this far deadline, since they cannot tell waiting for the other side from idling.
    Duration last_resort() const { return 2 * (solution_wall_ + interactor_wall_); }

    /// On a shared core, to spin is to give way to the side whose turn it is, which has then usually replied. A poll
    /// costs nearly as much as such a turn, so only one turn in many is left to relay().
    bool relay_quick_reply() {
        if (!shared_core_.is_on() || !spinner_.is_spinning() || ++quick_turns_ % 64 == 0) return false;
        for (int tries = 0; tries < 3; ++tries) {
            if (tries > 0) sched_yield();
            if (is_solutions_turn_ ? to_interactor_.forward_if_said(solution_, interactor_, transcript_)
                                   : to_solution_.forward_if_said(interactor_, solution_, transcript_)) {
                is_solutions_turn_ = !is_solutions_turn_;
                return true;
            }
        }
        return false;
    }

    bool relay() {
        std::array<pollfd, 2 * Run::kEvents + 3> events{};
        const auto of_solution = std::span(events).first<Run::kEvents>();
        const auto of_interactor = std::span(events).subspan<Run::kEvents, Run::kEvents>();
        solution_.fill_events(of_solution);
        interactor_.fill_events(of_interactor);
        to_interactor_.fill_events(of_solution[0], events[2 * Run::kEvents]);
        to_solution_.fill_events(of_interactor[0], events[2 * Run::kEvents + 1]);

        const bool was_holding = to_interactor_.is_holding() || to_solution_.is_holding();
        const bool over = solution_.ended() && interactor_.ended();
        // Nothing signals that the interactor wants more.
        const int patience_ms =
            to_interactor_.is_open() && (solution_.ended() || solution_.has_closed_output()) ? 1 : 10;
        const bool spins = spinner_.is_spinning() && !shared_core_.is_on();
        wait_for_events(events, spins || over ? 0 : patience_ms);
        solution_.attend(of_solution);
        interactor_.attend(of_interactor);
        const bool sent = to_interactor_.forward(solution_, of_solution[0].revents != 0, interactor_, transcript_);
        const bool received = to_solution_.forward(interactor_, of_interactor[0].revents != 0, solution_, transcript_);
        if (sent != received) is_solutions_turn_ = received;
        return sent || received || (over && was_holding);
    }

    void pass_on_solutions_end() {
        if (solution_.ended() && !solution_ended_) solution_ended_ = Clock::now();
        if (solution_ended_ && since(*solution_ended_) > interactor_wall_) interactor_.stop(Ending::wall_limit);
        if (interactor_.ended() || !to_interactor_.is_open() || !to_interactor_.has_passed_on_all(solution_)) return;
        if (solution_.outcome().succeeded() || interactor_wants_more()) to_interactor_.close();
    }

    /// Whether the interactor is blocked for want of input, rather than thinking, ending or stuck in a write.
    bool interactor_wants_more() {
        if (to_interactor_.unread() > 0 || interactor_.has_unread_output()) return false;
        return interactor_.probe().reading && !interactor_.ended() && !interactor_.has_unread_output();
    }

    /// Under a long time limit, endless questions use up the interactor's time before the solution's deadline. An
    /// interactor that hangs is told apart by having spent most of its time in one silence.
    bool was_worn_out_by_questions(const Outcome& interactor) const {
        return (interactor.ending == Ending::cpu_limit || interactor.ending == Ending::wall_limit) &&
               interactor.wall > request_.solution.limits.cpu &&
               std::max(longest_silence_, since(last_moved_)) < interactor.wall / 2;
    }

    void pass_on_interactors_end() {
        if (interactor_.ended()) {
            const Outcome& outcome = interactor_.outcome();
            if (!solution_.ended() && was_worn_out_by_questions(outcome)) {
                endless_ = true;
                solution_.stop(Ending::wall_limit);
            }
            const bool exited = outcome.ending == Ending::exited;
            if (!exited || (!request_.may_accept(outcome.code) && to_interactor_.is_open())) solution_.stop();
        }
        if (to_solution_.is_open() && to_solution_.has_passed_on_all(interactor_)) to_solution_.close();
    }

    /// Whether the solution has said more than a plain pipe would hold, and the interactor has yet to read it.
    bool is_far_ahead() const { return to_interactor_.unread() > 1 << 16; }

    void measure_silence(bool moved, Clock::time_point now) {
        const auto silence = std::chrono::duration_cast<Duration>(now - last_moved_);
        if (silence > longest_silence_ && !is_far_ahead()) longest_silence_ = silence;
        if (moved) last_moved_ = now;
    }

    /// The solution's clock stands still while the interactor works or sleeps; that time is the interactor's own. But
    /// questions without end would then last until the interactor's deadline, and be blamed on it. So the time that is
    /// excused has a cap: the longest silence plus the solution's wall time. If the solution asks on without waiting
    /// for replies, its CPU limit takes the place of that wall time. The time that relaying takes is excused too.
    void keep_deadline(Clock::time_point now) {
        next_check_ = now + std::chrono::milliseconds(50);
        const Outcome& interactor = interactor_.probe();
        const Duration busy = interactor.wall - interactor.waited;
        const Duration own =
            interactor.cpu + interactor.asleep - interactor.waited;  // Queueing for a core is left out.
        const Duration allowance = longest_silence_ + (is_far_ahead() ? request_.solution.limits.cpu : solution_wall_);
        const Duration overtime = std::max(Duration(), std::min(own, busy) - allowance);
        if (own > interactor_wall_) interactor_.stop(Ending::wall_limit);
        if (solution_.ended()) {
            // A solution that failed may have left more questions behind than the interactor can get through.
            if (!solution_.outcome().succeeded() && overtime > solution_wall_) interactor_.stop();
            return;
        }

        const Outcome& solution = solution_.probe();
        const Duration excused = std::min(busy - overtime + (time_awake() - awake_before_), solution.waited);
        if (solution.cpu + solution.asleep - excused <= solution_wall_) return;
        const bool was_waiting = solution.waiting;
        solution_.stop(Ending::wall_limit);
        if (solution_.outcome().succeeded()) return;  // It ended just in time, and the interactor has yet to judge it.
        const bool is_talking = !interactor_.ended() && to_interactor_.is_open();
        const bool is_moving = since(last_moved_) < std::chrono::milliseconds(100) && was_waiting;
        endless_ = is_talking && (overtime > Duration() || is_moving);
        deadlock_ = is_talking && !endless_ && was_waiting && interactor.waiting;
        interactor_.stop();
    }

    const DialogueRequest& request_;
    Duration solution_wall_ = request_.solution.limits.wall();
    Duration interactor_wall_ = request_.interactor.limits.wall();
    Transcript& transcript_;
    DialogueChannel to_interactor_{true};
    DialogueChannel to_solution_{false};
    Run interactor_;
    Run solution_;
    Duration awake_before_ = time_awake();
    Spinner spinner_;
    std::size_t quick_turns_ = 0;
    bool is_solutions_turn_ = false;
    SharedCore shared_core_{solution_, interactor_};
    Clock::time_point next_check_ = Clock::now() + std::min(solution_wall_, interactor_wall_);
    std::optional<Clock::time_point> solution_ended_;
    Clock::time_point last_moved_ = Clock::now();
    Duration longest_silence_{};
    bool deadlock_ = false;
    bool endless_ = false;
};

}  // namespace

DialogueOutcome run_dialogue(Sandbox& for_solution, Sandbox& for_interactor, const DialogueRequest& request,
                             Transcript& transcript) {
    return Dialogue(for_solution, for_interactor, request, transcript).run();
}

}  // namespace judge
