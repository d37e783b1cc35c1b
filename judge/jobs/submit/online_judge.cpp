#include "jobs/submit/online_judge.h"

#include <algorithm>
#include <chrono>

#include "base/interrupt.h"

namespace judge {

SourceType source_type_called(const std::string& extension) {
    return source_type_of((extension.starts_with('.') ? "main" : "main.") + to_lower(extension));
}

Judgement await_judgement(OnlineJudge& judge, const std::string& id, Duration patience, Observer& observer) {
    using namespace std::chrono_literals;
    constexpr Duration kLongestOutage = 30s;
    const Clock::time_point deadline = Clock::now() + patience;
    std::string trouble;
    Clock::time_point last_heard = Clock::now();
    for (Duration pause = 250ms;; pause = std::min<Duration>(pause * 3 / 2, 5s)) {
        judge.http().limit_timeout(std::max<Duration>(-since(deadline), 1s));
        Duration asked{};
        try {
            Judgement judgement = judge.poll(id);
            if (judgement.state != Judgement::State::pending) return judgement;
            observer.progress(judgement.words, 0, 0);
            trouble = "it is still " + judgement.words;
            last_heard = Clock::now();
        } catch (const Denied&) {
            throw;
        } catch (const Throttled& fault) {
            trouble = fault.what();
            asked = std::max<Duration>(fault.pause, 1s);
            last_heard = Clock::now() + asked;
        } catch (const Error& fault) {
            trouble = fault.what();
            if (since(last_heard) > kLongestOutage) throw;
        }
        if (Clock::now() + asked >= deadline) throw Error("no verdict within {}: {}", describe(patience), trouble);
        sleep_for(std::min(std::max(pause, asked), -since(deadline)));
    }
}

}  // namespace judge
