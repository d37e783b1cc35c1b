#include <optional>

#include "evaluate/tasks/task.h"

namespace judge {

TaskResult run_interactive(const CaseRun& run) {
    const Jury& jury = run.prepared.jury;
    const JuryProgram& interactor = jury.interactor.value();
    ProgramRunner& runner = run.worker.runner();
    const CleanFile answer = run.open_answer().value();
    CaseFiles files = run.files_for_jury(answer, "");

    Transcript transcript(run.dialogue);
    const Command command = interactor.interactor_command(runner, files, *run.test.settings);
    const DialogueOutcome dialogue =
        runner.run_dialogue({{run.command, run.stop_limits},
                             {command, interactor.limits()},
                             [&](int status) { return may_accept(interactor.convention(), status); }},
                            transcript);
    TaskResult result{rule_on_dialogue(dialogue, run.rule_on_solution(dialogue.solution),
                                       interactor.rule_on_interactor(runner, dialogue.interactor, *run.test.settings)),
                      dialogue.solution,
                      {.dialogue = transcript.finish()}};

    if (result.ruling.verdict != Verdict::AC || jury.checkers.empty()) return result;

    // A testlib interactor may only keep a log, and leave the verdict to the checker.
    files.output = run.worker.private_folder() / "output";
    write_file(files.output, "");
    if (const fs::path log = JuryProgram::interactor_log(runner); fs::exists(log)) copy_files(log, files.output);
    result.ruling = jury.check(runner, files, *run.test.settings);
    return result;
}

}  // namespace judge
