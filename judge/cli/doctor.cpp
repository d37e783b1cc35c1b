#include "jobs/doctor/doctor.h"

#include "cli/command_context.h"
#include "cli/commands.h"
#include "report/terminal.h"

namespace judge {

Action define_doctor(CLI::App& command) {
    const auto options = std::make_shared<WorkerOptions>();
    add_worker_options(command, *options);
    command.footer(R"(Examples:
  judge doctor
  judge doctor --containment basic)");
    return [options] {
        CommandContext context(*options);
        context.console.say(
            render_machine(examine_machine(context.job, options->containment), context.console.style()));
        return 0;
    };
}

}  // namespace judge
