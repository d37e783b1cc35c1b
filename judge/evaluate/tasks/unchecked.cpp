#include "evaluate/named_files.h"
#include "evaluate/tasks/task.h"

namespace judge {

TaskResult run_unchecked(CaseRun& run, LiveInput* live) {
    fill_working_folder(run);
    ProgramRunner& runner = run.worker.runner();
    const fs::path& scratch = runner.scratch(Role::solution);
    for (const NamedFiles& names : run.files.named) {
        if (live == nullptr || names.input.empty()) continue;
        fs::remove(scratch / names.input);
        fs::create_symlink("/proc/self/fd/0", scratch / names.input);
    }
    const Outcome outcome = runner.run_live(run.command, run.limits, run.input.descriptor.get(), live);
    if (const NamedFiles* const used = named_files_used(run.files.named, scratch, true)) {
        run.observer.note("named files", fmt::format("this is what it wrote to {}:", used->output));
        read_in_pieces(scratch / used->output, run.command.copied.output);
    }
    return {run.rule_on_solution(outcome).value_or(Ruling()), outcome, {}};
}

}  // namespace judge
