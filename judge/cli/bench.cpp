#include "cli/bench.h"

#include "base/paths.h"
#include "cli/report_files.h"

namespace judge {

Bench::Bench(const Options& options)
    : console_(claims_stdout(options.reports)),
      toolchain_(load_settings(), user_folder("XDG_CACHE_HOME", ".cache"), console_),
      workers_(options.workers > 0 ? options.workers : usable_cores(), options.containment) {}

}  // namespace judge
