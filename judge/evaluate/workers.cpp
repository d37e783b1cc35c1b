#include "evaluate/workers.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

#include "base/interrupt.h"
#include "base/text.h"

namespace judge {
namespace {

/// Returns the quota in cores, or nothing if there is none.
std::optional<double> cpu_quota() {
    const auto words_of = [](const char* path) {
        return access(path, R_OK) == 0 ? split_words(read_file(path)) : Strings();
    };
    Strings words = words_of("/sys/fs/cgroup/cpu.max");
    if (words.empty()) {
        words = words_of("/sys/fs/cgroup/cpu/cpu.cfs_quota_us");
        for (const std::string& period : words_of("/sys/fs/cgroup/cpu/cpu.cfs_period_us")) words.push_back(period);
    }
    if (words.size() != 2) return std::nullopt;
    const double quota = parse_number(words[0]).value_or(0);
    const double period = parse_number(words[1]).value_or(0);
    return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

}  // namespace

Reads Worker::watch(const Strings& keyed, const std::function<void()>& work) {
    Reads reads = runner_->watch(work);
    for (const std::string& path : keyed + Strings{private_folder()}) reads.leave_out(path);
    reads.settle();
    return reads;
}

void Worker::share_machine() {
    leave_machine();
    const std::lock_guard entry(machine_.entry);
    share_ = std::shared_lock(machine_.use);
}

void Worker::alone(const std::function<void()>& work) {
    if (!shares_machine()) return work();
    leave_machine();
    {
        const std::lock_guard entry(machine_.entry);
        const std::lock_guard use(machine_.use);
        work();
    }
    share_machine();
}

Workers::Workers(std::size_t count, const std::function<std::unique_ptr<ProgramRunner>()>& make_runner) {
    for (std::size_t i = 0; i < count; ++i) workers_.push_back(std::make_unique<Worker>(make_runner(), machine_));
}

Workers::Workers(std::size_t count, Containment containment)
    : Workers(count, [containment, has_spare_cores = 2 * count <= usable_cores()] {
          return std::make_unique<SandboxRunner>(containment,
                                                 has_spare_cores ? Purpose::run_on_spare_core : Purpose::run);
      }) {}

void Workers::for_each(std::size_t count, const std::function<bool(std::size_t, Worker&)>& job) {
    const std::size_t thread_count = std::min(size(), count);
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> stopped = false;
    std::mutex mutex;
    std::exception_ptr failure;
    std::size_t failed_job = count;

    const auto work = [&](Worker* worker) {
        for (std::size_t index = 0; !stopped && (index = next++) < count;) {
            try {
                throw_if_interrupted();
                if (thread_count > 1) worker->share_machine();
                if (!job(index, *worker)) stopped = true;
            } catch (...) {
                stopped = true;
                const std::lock_guard lock(mutex);
                if (index < failed_job) failure = std::current_exception();
                failed_job = std::min(failed_job, index);
            }
        }
        worker->leave_machine();
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t i = 1; i < thread_count; ++i) threads.emplace_back(work, workers_[i].get());
        work(&first());
    }
    throw_if_interrupted();
    if (failure) std::rethrow_exception(failure);
}

std::size_t usable_cores() {
    cpu_set_t allowed;
    const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    return static_cast<std::size_t>(std::clamp<double>(std::ceil(cpu_quota().value_or(cores)), 1, cores));
}

}  // namespace judge
