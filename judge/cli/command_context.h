#pragma once

#include "cli/console.h"
#include "cli/options.h"
#include "evaluate/job_context.h"

namespace judge {

/// What a command sets up before it can build and run programs.
class CommandContext {
public:
    explicit CommandContext(const Options& options);

    Console& console() { return console_; }
    const JobContext& context() const { return context_; }

private:
    Console console_;
    Toolchain toolchain_;
    Workers workers_;
    JobContext context_{toolchain_, workers_, console_};
};

}  // namespace judge
