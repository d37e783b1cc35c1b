#include "cli/command_context.h"

#include "base/paths.h"
#include "cli/report_files.h"

namespace judge {

CommandContext::CommandContext(const Options& options)
    : console_(claims_stdout(options.reports)),
      toolchain_(load_user_settings(), user_folder("XDG_CACHE_HOME", ".cache"), console_),
      workers_(options.workers > 0 ? options.workers : usable_cores(), options.containment) {}

}  // namespace judge
