#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "process/sandbox.h"

namespace judge {

/// What one thread needs to run programs. Each part is set up when it is first used.
class Worker {
public:
    Worker(Containment containment, Purpose purpose) : containment_(containment), purpose_(purpose) {}

    /// Two, because an interactor runs at the same time as the solution.
    Sandbox& solution_sandbox() { return solution_ ? *solution_ : solution_.emplace(containment_, purpose_); }
    Sandbox& jury_sandbox() { return jury_ ? *jury_ : jury_.emplace(containment_, purpose_); }

    /// For the harness's own copies of inputs, answers and outputs. Solutions cannot read it.
    const fs::path& private_folder() {
        return private_folder_ ? private_folder_->path() : private_folder_.emplace().path();
    }

private:
    Containment containment_;
    Purpose purpose_;
    std::optional<Sandbox> solution_;
    std::optional<Sandbox> jury_;
    std::optional<TemporaryFolder> private_folder_;
};

/// The workers of a whole command, so that launchers start once.
class Workers {
public:
    Workers(std::size_t count, Containment containment);

    /// Does jobs 0 to count - 1, begun in that order. Once one returns false no more are begun, so all before it are
    /// still done. If any throw, the exception of the earliest is passed on.
    void for_each(std::size_t count, const std::function<bool(std::size_t, Worker&)>& job);

    std::size_t size() const { return workers_.size(); }
    /// For work between calls of for_each().
    Worker& first() { return *workers_.front(); }

private:
    std::vector<std::unique_ptr<Worker>> workers_;
};

/// The cores that this process may run on, or fewer under a container's CPU quota.
std::size_t usable_cores();

}  // namespace judge
