#include <optional>

#include "evaluate/tasks/task.h"

namespace judge {

TaskResult run_interactive(const CaseRun& run) {
    const Jury& jury = run.prepared.jury;
    const JuryProgram& interactor = jury.interactor.value();
    ProgramRunner& runner = run.worker.runner();
    const std::optional<CleanFile> answer = run.open_answer();
    CaseFiles files{run.input.path, answer ? fs::path(answer->path) : run.worker.private_folder() / "no-answer"};
    if (!answer) write_file(files.answer, "");
    files.submission = run.prepared.files_for_jury(run.solution);

    std::optional<PendingFile> saved;
    if (!run.dialogues.empty()) saved.emplace(run.dialogues / (run.test.name + ".interaction"));
    Transcript transcript(saved ? Sink([&](std::string_view lines) { saved->write(lines); }) : Sink());
    const Command command = interactor.interactor_command(runner, files, *run.test.settings);
    const DialogueOutcome dialogue = runner.run_dialogue(
        {{run.command, run.stop_limits}, {command, interactor.limits()}, accepting_status(interactor.convention())},
        transcript);
    TaskResult result{rule_on_dialogue(dialogue, run.rule_on_solution(dialogue.solution),
                                       interactor.rule_on_interactor(runner, dialogue.interactor)),
                      dialogue.solution,
                      {.dialogue = transcript.finish()}};
    if (saved) saved->commit();
    if (result.ruling.verdict != Verdict::AC || jury.checkers.empty()) return result;

    // A testlib interactor may only keep a log, and leave the verdict to the checker.
    files.output = run.worker.private_folder() / "output";
    write_file(files.output, "");
    if (const fs::path log = JuryProgram::interactor_log(runner); fs::exists(log)) copy_files(log, files.output);
    result.ruling = jury.check(runner, files, *run.test.settings);
    return result;
}

}  // namespace judge
