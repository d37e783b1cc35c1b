#include "evaluate/forked_runs.h"

#include <optional>

#include "base/escape.h"

namespace judge {
namespace {

class ForksOn {
public:
    explicit ForksOn(Forking& forking) : forking_(forking) {
        forking_.is_on = true;
        forking_.has_forked = forking_.was_near_limit = false;
    }
    ForksOn(const ForksOn&) = delete;
    ForksOn& operator=(const ForksOn&) = delete;
    ~ForksOn() { forking_.is_on = false; }

private:
    Forking& forking_;
};

/// Returns nothing if `work` threw, and forks may be the cause.
std::optional<bool> try_forked(Forking& forking, const std::function<bool()>& work) {
    const ForksOn on(forking);
    try {
        return work();
    } catch (const Error&) {
        if (!forking.has_forked) throw;
        return std::nullopt;
    }
}

void stop_forking(Forking& forking, Observer& observer) {
    const std::string cause =
        forking.has_failed
            ? fmt::format("{} cannot be forked, as when a file of the program is named like one of Python's modules",
                          printable(forking.unforkable))
            : "a run with forked Python and an ordinary one did not end alike, so a program may depend on chance";
    observer.note("forks", cause + "; from here on programs start afresh, which is slower");
    forking.has_failed = true;
}

}  // namespace

bool find_with_forks(Worker& worker, Observer& observer, const std::function<bool()>& work) {
    Forking& forking = worker.runner().forking;
    if (forking.has_failed || forking.is_on) return work();
    const bool is_found = try_forked(forking, work).value_or(true);
    if (!forking.has_forked || (!is_found && !forking.has_failed && !forking.was_near_limit)) return is_found;
    const bool is_confirmed = work();
    if (forking.has_failed || (is_found && !is_confirmed)) stop_forking(forking, observer);
    return is_confirmed;
}

void check_forks(Worker& worker, Observer& observer, const std::function<bool()>& shows_again) {
    Forking& forking = worker.runner().forking;
    if (forking.has_failed || forking.is_on || forking.scripts_met.empty()) return;
    const bool shows = try_forked(forking, shows_again).value_or(false);
    if (forking.has_failed || (forking.has_forked && !shows)) stop_forking(forking, observer);
}

}  // namespace judge
