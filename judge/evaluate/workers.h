#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <vector>

#include "sandbox/process/program_runner.h"

namespace judge {

/// Workers hold `use` shared while they work side by side, and one holds it alone to have the machine to itself.
/// That one holds `entry` while it waits, so a run that needs the machine starts before any new shared run.
struct MachineLock {
    std::mutex entry;
    std::shared_mutex use;
};

/// What one thread needs to run programs.
class Worker {
public:
    Worker(std::unique_ptr<ProgramRunner> runner, MachineLock& machine)
        : runner_(std::move(runner)), machine_(machine) {}

    ProgramRunner& runner() { return *runner_; }

    /// It holds the harness's own copies of inputs, answers and outputs. Solutions cannot read it.
    const fs::path& private_folder() { return folder_ ? folder_->path() : folder_.emplace().path(); }

    /// Does `work`, and returns what its programs have read, settled. Left out are the private folder, and the files
    /// that the caller has `keyed` by their contents.
    Reads watch(const Strings& keyed, const std::function<void()>& work);

    /// Whether other workers may be running or compiling programs meanwhile.
    bool shares_machine() const { return share_.owns_lock(); }
    /// Waits for any worker that has asked to be alone.
    void share_machine();
    void leave_machine() { share_ = {}; }
    /// Does `work` while all other workers wait.
    void alone(const std::function<void()>& work);

private:
    std::unique_ptr<ProgramRunner> runner_;
    MachineLock& machine_;
    std::shared_lock<std::shared_mutex> share_;
    std::optional<TemporaryFolder> folder_;
};

/// The workers of a whole command, so that launchers start once.
class Workers {
public:
    Workers(std::size_t count, const std::function<std::unique_ptr<ProgramRunner>()>& make_runner);
    /// These workers run real processes.
    Workers(std::size_t count, Containment containment);

    /// Does jobs 0 to count - 1, begun in that order. Once one returns false no more are begun, so all before it are
    /// still done. If any throw, the exception of the earliest is passed on.
    void for_each(std::size_t count, const std::function<bool(std::size_t, Worker&)>& job);

    std::size_t size() const { return workers_.size(); }
    /// This worker does what is to be done between calls of for_each().
    Worker& first() { return *workers_.front(); }

private:
    MachineLock machine_;
    std::vector<std::unique_ptr<Worker>> workers_;
};

/// The cores that this process may run on, or fewer under a container's CPU quota.
std::size_t usable_cores();

}  // namespace judge
