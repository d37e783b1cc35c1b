#pragma once

#include "base/paths.h"
#include "cli/console.h"
#include "cli/report_files.h"
#include "evaluate/job_context.h"

namespace judge {

/// What a command sets up before it can build and run programs.
struct CommandContext {
    /// It fails at once if one of the reports could not be written.
    explicit CommandContext(const WorkerOptions& options, const ReportOptions& reports = {})
        : CommandContext(options, claims_stdout(reports)) {
        check_report_files(reports);
    }
    CommandContext(const WorkerOptions& options, bool stdout_is_claimed)
        : console(stdout_is_claimed),
          toolchain(load_user_settings(), user_folder("XDG_CACHE_HOME", ".cache"), console, options.containment),
          workers(options.count > 0 ? options.count : usable_cores(), options.containment) {}

    Console console;
    Toolchain toolchain;
    Workers workers;
    const JobContext job{toolchain, workers, console};
};

}  // namespace judge
