#include "sandbox/process/stepped_run.h"

#include <unistd.h>

#include <algorithm>
#include <array>

namespace judge {
namespace {

constexpr std::string_view kStepMark = "\xff\xfe\xfd\xfc";
constexpr char kReplySeparator = '\xff';
/// Between two steps it waits for as long as the harness takes.
constexpr Duration kRest = std::chrono::days(365);

Command with_errors_to(Command command, const Sink& errors) {
    command.copied = {.errors = [&errors](std::string_view bytes) {
        if (errors) errors(bytes);
    }};
    return command;
}

/// Returns where the output ends, if a whole reply follows it.
std::size_t end_of_output(std::string_view printed) {
    if (!printed.ends_with(kStepMark)) return std::string_view::npos;
    return printed.substr(0, printed.size() - kStepMark.size()).rfind(kStepMark);
}

}  // namespace

SteppedRun::SteppedRun(Containment containment, Command command, const Limits& limits)
    : limits_(limits),
      sandbox_(containment),
      run_(sandbox_, with_errors_to(std::move(command), errors_), limits, orders_.read_end.get(), kRest) {
    make_nonblocking(orders_.write_end);
}

std::string SteppedRun::exchange(std::string_view order) {
    std::string printed;
    std::array<char, 1 << 16> buffer;
    const auto read_some = [&] {
        const std::size_t count = run_.read_available(buffer);
        printed.append(buffer.data(), count);
        return count > 0;
    };
    while (!run_.ended() && end_of_output(printed) == std::string_view::npos) {
        std::array<pollfd, Run::kEvents + 2> events{};
        const auto of_run = std::span(events).first<Run::kEvents>();
        run_.fill_events(of_run);
        events[Run::kEvents] = {order.empty() ? -1 : orders_.write_end.get(), POLLOUT, 0};
        wait_for_events(events, -1);
        run_.attend(of_run);
        if (of_run[0].revents != 0) read_some();
        if (events[Run::kEvents].revents == 0) continue;
        const ssize_t written = write(orders_.write_end.get(), order.data(), order.size());
        order.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    while (run_.ended() && read_some()) {
    }
    return printed;
}

Step SteppedRun::take(const Strings& order, Duration time_limit, const Sink& errors) {
    std::string sizes;
    for (const std::string& text : order) sizes += fmt::format("{} ", text.size());
    errors_ = errors;
    limits_.cpu = time_limit;
    run_.start_lap(limits_.cpu, limits_.wall());
    Step step{.outcome = {}, .output = exchange(sizes + '\n' + joined(order, ""))};

    int status = 0;
    if (const std::size_t end = end_of_output(step.output); end != std::string_view::npos) {
        const std::size_t start = end + kStepMark.size();
        const std::string reply =
            step.output.substr(start, step.output.size() - start - kStepMark.size()) + kReplySeparator;
        const std::vector<std::string_view> fields = split(reply, kReplySeparator);
        status = static_cast<int>(parse_number(fields.front()).value_or(1));
        step.reply.assign(fields.begin() + 1, fields.end());
        step.output.resize(end);
    }
    step.outcome = run_.end_lap(status, kRest);
    step.has_finished = !run_.ended();
    errors_ = {};
    return step;
}

}  // namespace judge
