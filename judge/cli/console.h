#pragma once

#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/units.h"
#include "model/observer.h"
#include "report/style.h"

namespace judge {

/// The user's screen: results on stdout, and notes and the progress line on stderr.
class Console final : public Observer {
public:
    /// If a report or a program has claimed stdout, results go to stderr too.
    /// A log or a pipe gets a line of progress once nothing has been printed for `longest_silence`.
    explicit Console(bool stdout_is_claimed = false, Duration longest_silence = std::chrono::seconds(15));
    ~Console() override;

    /// The text must be printable already. It is an Error if it cannot be written.
    void print(std::string_view text);
    /// The same for the harness's own sentences, which a terminal gets broken between words.
    void say(std::string_view text) { print(style_.prose(text, 2)); }
    /// Whether there is someone at a terminal to answer.
    static bool can_ask();
    /// Asks on stderr and reads a line of stdin. Anything but yes is no.
    bool ask(std::string_view question);

    /// Where the results do not go to a terminal, it leaves a blank line.
    void clear_screen();

    const Style& style() const { return style_; }

    void note(std::string_view topic, const std::string& text) override;
    void progress(std::string_view activity, std::size_t done, std::size_t total) override;
    void wrote(const fs::path& file) override;

private:
    void log_progress(std::string_view activity, std::size_t done, std::size_t total);
    void erase_progress();

    int results_;
    Style style_;
    bool shows_progress_;
    Duration longest_silence_;
    std::mutex mutex_;
    std::set<std::string, std::less<>> topics_;
    Clock::time_point next_drawing_ = Clock::now();
    Clock::time_point last_heard_ = Clock::now();
    std::string activity_;
    bool progress_is_drawn_ = false;
};

/// The base of a class that shows a job's steps on the console, by implementing that job's observer.
template <typename JobObserver>
class Printer : public JobObserver {
public:
    explicit Printer(Console& console) : console_(console) {}

protected:
    void print(std::string_view text) { console_.print(text); }
    void say(std::string_view text) { console_.say(text); }
    const Style& style() const { return console_.style(); }

private:
    Console& console_;
};

/// Gives the colour and width for what is written to this descriptor.
Style style_for(int descriptor);

/// Prints "judge: MESSAGE" on stderr.
void print_error(std::string_view message);

}  // namespace judge
