#include "cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "base/escape.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "sandbox/process/run.h"

namespace judge {
namespace {

bool is_live_terminal(int descriptor) {
    return isatty(descriptor) == 1 && from_environment("TERM") != "dumb";
}

/// Remarks are no results, so a command goes on without them. There would be nowhere to report their loss, either.
void put_remark(std::string_view text) try { write_to_stream(STDERR_FILENO, text); } catch (const Error&) {
    return;
}

}  // namespace

Style style_for(int descriptor) {
    Style style{.colour = is_live_terminal(descriptor) && from_environment("NO_COLOR").empty()};
    if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        style.width = size.ws_col;
        style.is_terminal = true;
    }
    return style;
}

void print_error(std::string_view message) {
    const Style style = style_for(STDERR_FILENO);
    put_remark(style.prose(fmt::format("{} {}\n", style.bad("judge:"), printable_lines(message)), 2));
}

Console::Console(bool stdout_is_claimed, Duration longest_silence)
    : results_(stdout_is_claimed ? STDERR_FILENO : STDOUT_FILENO),
      style_(style_for(results_)),
      shows_progress_(is_live_terminal(STDERR_FILENO)),
      longest_silence_(longest_silence) {}

Console::~Console() {
    erase_progress();
}

void Console::print(std::string_view text) {
    const std::lock_guard lock(mutex_);
    erase_progress();
    last_heard_ = Clock::now();
    write_to_stream(results_, text);
}

void Console::wrote(const fs::path& file) {
    print(fmt::format("wrote {}\n", printable(shown(file))));
}

bool Console::can_ask() {
    return isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1;
}

bool Console::ask(std::string_view question) {
    print("");
    put_remark(fmt::format("{} [y/N] ", question));
    std::string line;
    for (char byte = 0; byte != '\n' && line.size() < 100; line += byte) {
        std::array<pollfd, 2> events{{{STDIN_FILENO, POLLIN, 0}}};
        while (events[0].revents == 0) wait_for_events(events, -1);
        if (read(STDIN_FILENO, &byte, 1) != 1) break;
    }
    if (!line.ends_with('\n') || !can_ask()) put_remark("\n");
    const std::string reply = to_lower(trim(line));
    return reply == "y" || reply == "yes";
}

void Console::clear_screen() {
    print(is_live_terminal(results_) ? "\033[H\033[2J" : "\n");
}

void Console::note(std::string_view topic, const std::string& text) {
    const std::lock_guard lock(mutex_);
    if (!topics_.emplace(topic).second) return;
    erase_progress();
    const Style style = style_for(STDERR_FILENO);
    put_remark(style.prose(fmt::format("{} {}\n", style.doubtful("note:"), printable(text)), 6));
}

void Console::progress(std::string_view activity, std::size_t done, std::size_t total) {
    const std::lock_guard lock(mutex_);
    if (!shows_progress_) return log_progress(activity, done, total);
    const Clock::time_point now = Clock::now();
    // A step that counts nothing may be a long one, and this is the only call that it makes.
    if (now < next_drawing_ && (activity == activity_ || done > 0)) return;
    next_drawing_ = now + std::chrono::milliseconds(80);
    activity_ = activity;

    std::string line;
    if (total > 0) {
        constexpr std::size_t kBar = 20;
        line =
            fmt::format("[{:<{}}] {}/{}  ", std::string(std::min(done, total) * kBar / total, '='), kBar, done, total);
    }
    const Style style = style_for(STDERR_FILENO);
    put_remark("\r" + style.faint(keep_start(line + printable(activity), style.width - 1)) + "\033[K");
    progress_is_drawn_ = true;
}

void Console::log_progress(std::string_view activity, std::size_t done, std::size_t total) {
    if (since(last_heard_) < longest_silence_) return;
    last_heard_ = Clock::now();
    put_remark(
        fmt::format("working: {}{}\n", printable(activity), total > 0 ? fmt::format(", {}/{}", done, total) : ""));
}

void Console::erase_progress() {
    if (std::exchange(progress_is_drawn_, false)) put_remark("\r\033[K");
}

}  // namespace judge
