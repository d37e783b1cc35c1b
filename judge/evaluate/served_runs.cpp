#include "evaluate/served_runs.h"

#include "base/escape.h"

namespace judge {
namespace {

class ServingOn {
public:
    explicit ServingOn(Serving& serving) : serving_(serving) {
        serving_.is_on = true;
        serving_.events = {};
    }
    ServingOn(const ServingOn&) = delete;
    ServingOn& operator=(const ServingOn&) = delete;
    ~ServingOn() { serving_.is_on = false; }

private:
    Serving& serving_;
};

enum class Attempt {
    found_nothing,
    found,
    threw,
    proves_nothing,  ///< A run came near a limit, or was refused.
};

Attempt attempt_served(Serving& serving, Observer& observer, const std::function<bool()>& work) {
    const ServingOn on(serving);
    Attempt attempt = Attempt::threw;
    try {
        attempt = work() ? Attempt::found : Attempt::found_nothing;
    } catch (const Error&) {
        if (!serving.events.has_served) throw;
    }
    if (const std::string& name = serving.events.refused; !name.empty()) {
        observer.note("refused " + name,
                      fmt::format("{} starts afresh for each run, which is slower; the usual causes are a file named "
                                  "like one of Python's modules, and reflection, shutdown hooks or Set.of on the JVM",
                                  printable(name)));
        return Attempt::proves_nothing;
    }
    return serving.events.was_near_limit ? Attempt::proves_nothing : attempt;
}

void give_up_serving(Serving& serving, Observer& observer) {
    observer.note("served",
                  "a run in a started runtime and an ordinary one did not end alike, so a program may depend on "
                  "chance; from here on programs start afresh, which is slower");
    serving.is_given_up = true;
}

}  // namespace

Finding look_with_servers(Worker& worker, Observer& observer, const std::function<bool()>& work) {
    Serving& serving = worker.runner().serving;
    const auto finding = [](bool is_found) { return is_found ? Finding::confirmed : Finding::nothing; };
    if (serving.is_given_up || serving.is_on) return finding(work());
    const Attempt attempt = attempt_served(serving, observer, work);
    if (attempt == Attempt::found_nothing) return Finding::nothing;
    if (attempt == Attempt::found) return serving.events.has_served ? Finding::unconfirmed : Finding::confirmed;
    return finding(attempt == Attempt::threw ? confirm(worker, observer, work) : work());
}

bool confirm(Worker& worker, Observer& observer, const std::function<bool()>& work) {
    const bool is_confirmed = work();
    if (!is_confirmed) give_up_serving(worker.runner().serving, observer);
    return is_confirmed;
}

bool find_with_servers(Worker& worker, Observer& observer, const std::function<bool()>& work) {
    const Finding finding = look_with_servers(worker, observer, work);
    return finding == Finding::unconfirmed ? confirm(worker, observer, work) : finding == Finding::confirmed;
}

void check_servers(Worker& worker, Observer& observer, const std::function<bool()>& shows_again) {
    Serving& serving = worker.runner().serving;
    if (serving.is_given_up || serving.is_on || !serving.has_met_any()) return;
    const Attempt attempt = attempt_served(serving, observer, shows_again);
    if (serving.events.has_served && (attempt == Attempt::found_nothing || attempt == Attempt::threw))
        give_up_serving(serving, observer);
}

}  // namespace judge
