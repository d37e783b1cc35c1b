#include "corpus/data_producer.h"

#include <algorithm>

#include "evaluate/fairness.h"
#include "evaluate/jury.h"
#include "evaluate/named_files.h"
#include "evaluate/working_folder.h"
#include "process/ending.h"

namespace judge {

DataProducer::DataProducer(Toolchain& toolchain, const Problem& problem, const BuildRequest& request,
                           std::string_view role)
    : program_(toolchain.require(request, role)),
      limits_{.cpu = std::max(problem.limits.jury.cpu, problem.limits.time.value_or(Limits().cpu)),
              .memory = std::max(problem.limits.jury.memory, problem.limits.memory),
              .output = std::max(Limits().output, problem.limits.output)},
      command_(program_.command(limits_)),
      name_(fmt::format("the {} {}", role, request.source)) {
    program_.identity = program_.fingerprint();
    // Python would otherwise order its sets differently in every run.
    command_.environment.emplace_back("PYTHONHASHSEED=0");
}

DataProducer DataProducer::generator(Toolchain& toolchain, const Problem& problem, const fs::path& source) {
    return {toolchain, problem, jury_request(problem, source), "generator"};
}

DataProducer DataProducer::reference(Toolchain& toolchain, const Problem& problem, const fs::path& source) {
    if (source.empty()) {
        throw Error(
            "{} has no reference to work out its answers: that is solution/{}.cpp in a kit, or a program in "
            "submissions/accepted/",
            problem.name, problem.name);
    }
    DataProducer producer(toolchain, problem, solution_request(problem, source), "reference");
    producer.named_files_ = named_files_for(problem.task, source);
    producer.guesses_files_ = !problem.task.named_files;
    return producer;
}

Outcome DataProducer::run_once(ProgramRunner& runner, const Command& command, const std::string& input,
                               const Sink& output) const {
    const Descriptor file = input.empty() ? Descriptor() : open_to_read(input);
    if (named_files_.empty()) return runner.run(Role::jury, command, limits_, file.get(), output);
    const fs::path& scratch = runner.scratch(Role::jury);
    std::string printed;
    Outcome outcome =
        runner.run(Role::jury, command, limits_, file.get(), [&](std::string_view bytes) { printed += bytes; });
    const NamedFiles* const used = named_files_used(named_files_, scratch, guesses_files_ && !printed.empty());
    output(used != nullptr ? read_file(scratch / used->output, limits_.output) : printed);
    return outcome;
}

std::optional<std::string> DataProducer::run(Worker& worker, const Strings& arguments, const std::string& input,
                                             const std::function<Sink()>& open_output, const fs::path& files) const {
    Command command = command_;
    command.arguments = std::move(command.arguments) + arguments;
    Outcome outcome;
    // Its limit is generous already, so it gets no grace.
    run_fairly(worker, limits_, [&](double /*grace*/) {
        command.provided = fill_working_folder(worker.runner(), Role::jury, program_, files, named_files_, input);
        if (!files.empty()) start_from_working_folder(program_, worker.runner().scratch(Role::jury), command);
        outcome = run_once(worker.runner(), command, input, open_output());
        return RunEnd{!outcome.succeeded(), outcome};
    });
    if (outcome.succeeded()) return std::nullopt;
    outcome.error_output = program_.with_own_paths(outcome.error_output);
    return name_ + ' ' + describe_failure(outcome, limits_);
}

}  // namespace judge
