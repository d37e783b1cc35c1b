#include "sandbox/launcher/meter.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "sandbox/launcher/process_tree.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {
namespace {

constexpr int kNotStarted = 127;

int end_like(int status) {
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    (void)std::signal(WTERMSIG(status), SIG_DFL);
    (void)std::raise(WTERMSIG(status));
    return 128 + WTERMSIG(status);
}

[[noreturn]] void become_solution(const Order& order, std::span<char> strings, const Descriptor& errors) {
    std::vector<char*> words;
    for (std::size_t at = 0; at < strings.size(); at += std::strlen(&strings[at]) + 1) words.push_back(&strings[at]);
    words.insert(words.begin() + order.argument_count, nullptr);
    words.push_back(nullptr);
    // The runner cannot tell this time from the tool's. The harness judges by the exact figure afterwards.
    const auto seconds = static_cast<rlim_t>(to_seconds(order.cpu) + 1.1);
    const rlimit cpu{seconds, seconds};
    setrlimit(RLIMIT_CPU, &cpu);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // As under an interactor, writing to a judge that has gone is not the solution's fault.
    (void)std::signal(SIGPIPE, SIG_IGN);
    dup2(errors.get(), STDERR_FILENO);
    execve(words.front(), words.data(), &words[order.argument_count + 1]);
    _exit(kNotStarted);
}

}  // namespace

int run_tool(std::span<char* const> command) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t tool = fork();
    if (tool == 0) {
        execv(command.front(), command.data());
        _exit(kNotStarted);
    }
    int status = 0;
    if (tool < 0 || waitpid(tool, &status, 0) < 0) return kNotStarted;
    while (status == 0 && wait(nullptr) > 0) {
    }
    return end_like(status);
}

int run_metered(const char* link) {
    const auto beside = [&](const char* name, int flags) {
        const std::string path = std::string(link, std::strlen(link) - std::strlen(kMeterLink)) + name;
        return Descriptor(open(path.c_str(), flags | O_CLOEXEC));
    };
    const Descriptor orders = beside(kMeterOrder, O_RDONLY);
    const Descriptor reports = beside(kMeterReports, O_WRONLY | O_APPEND);
    Order order;
    std::vector<char> strings(kLargestOrder);
    const ssize_t size =
        read(orders.get(), &order, sizeof order) > 0 ? read(orders.get(), strings.data(), strings.size()) : -1;
    Report report;
    if (size <= 0 || write(reports.get(), &report, sizeof report) < 0) return kNotStarted;

    const pid_t solution = fork();
    if (solution == 0)
        become_solution(order, {strings.data(), static_cast<std::size_t>(size)},
                        beside(kMeterErrors, O_WRONLY | O_APPEND));
    // The tool's pipes stay open here, so it learns of the end only after that has been noted.
    int status = 0;
    rusage used{};
    if (solution < 0 || wait4(solution, &status, 0, &used) < 0) return kNotStarted;
    Usage usage;
    usage.add(used);
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    report = {.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled,
              .outlived_reader = poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0,
              .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
              .cpu = usage.cpu,
              .memory = usage.peak};
    return write(reports.get(), &report, sizeof report) < 0 ? kNotStarted : end_like(status);
}

}  // namespace judge::launcher
