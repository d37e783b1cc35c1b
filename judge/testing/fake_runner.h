#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "testing/test_folder.h"

namespace judge {

/// What a program was started with.
struct FakeCall {
    std::string program;  ///< Its file's name.
    Strings arguments;
    std::string input;
    Limits limits;
};

/// What it would do if nothing stopped it. Like the launcher, the fake stops it at the CPU limit.
struct FakeReply {
    std::string output = {};
    int status = 0;
    Duration cpu{};
    Duration asleep{};
    bool is_paused = false;  ///< The harness is suspended meanwhile, and the program runs into its wall deadline.
};

/// A job whose programs start no process and take no time: `behaviour` answers for them, on the workers' threads.
class FakeJob : public TestFolder {
public:
    using Behaviour = std::function<FakeReply(const FakeCall&)>;

    FakeJob(std::size_t worker_count, Behaviour behaviour);

    /// Writes a file that the toolchain takes for a program, and returns its path.
    fs::path program(const std::string& name) const;
    /// So far, in the order of their start.
    std::vector<FakeCall> calls_of(const std::string& name);

    NoteTaker observer;
    Toolchain toolchain{{}, at(".cache"), observer};
    Workers workers;
    const JobContext context{toolchain, workers, observer};

private:
    class Runner;

    Behaviour behaviour_;
    std::mutex mutex_;
    std::vector<FakeCall> calls_;
};

}  // namespace judge
