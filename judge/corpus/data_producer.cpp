#include "corpus/data_producer.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "base/sha256.h"
#include "evaluate/jury.h"
#include "evaluate/named_files.h"
#include "process/ending.h"

namespace judge {

DataProducer::DataProducer(Toolchain& toolchain, const Problem& problem, const fs::path& source, std::string_view role)
    : program_(toolchain.require(
          role == "reference" ? solution_request(problem, source) : jury_request(problem, source), role)),
      limits_{.cpu = std::max(problem.jury_limits.cpu, problem.limits.cpu),
              .memory = std::max(problem.jury_limits.memory, problem.limits.memory),
              .output = std::max(Limits().output, problem.limits.output)},
      command_(program_.command(limits_)),
      name_(fmt::format("the {} {}", role, source)) {
    if (program_.identity.empty()) program_.identity = sha256_of_file(source);
    if (role == "reference") named_files_ = named_files_for(problem, source);
}

std::optional<std::string> DataProducer::run(Worker& worker, const Words& arguments, int input,
                                             const Sink& sink) const {
    Command command = command_;
    command.arguments = command.arguments + arguments;
    // Python would otherwise order its sets differently in every run.
    command.environment.emplace_back("PYTHONHASHSEED=0");
    Sandbox& sandbox = worker.jury_sandbox();
    std::string printed;
    const Sink hold_back = [&](std::string_view bytes) { printed += bytes; };
    if (!named_files_.empty()) command.provided = provide_named_inputs(named_files_, input, sandbox.fresh_scratch());
    Outcome outcome = sandbox.run(command, limits_, input, named_files_.empty() ? sink : hold_back);
    if (const NamedFiles* used = named_files_used(named_files_, sandbox.scratch()))
        printed = read_file(sandbox.scratch() / used->output, limits_.output);
    if (!printed.empty()) sink(printed);
    if (outcome.succeeded()) return std::nullopt;
    outcome.error_output = program_.with_own_paths(outcome.error_output);
    return name_ + ' ' + describe_failure(outcome, limits_);
}

DataProducer reference_of(Toolchain& toolchain, const Problem& problem) {
    if (problem.reference.empty()) {
        throw Error(
            "{} has no reference to work out its answers: that is solution/{}.cpp in a kit, or a program in "
            "submissions/accepted/",
            problem.name, problem.name);
    }
    return {toolchain, problem, problem.reference, "reference"};
}

void build_ahead(const JobContext& context, const std::vector<BuildRequest>& requests) {
    std::atomic<std::size_t> done = 0;
    context.workers.for_each(requests.size(), [&](std::size_t index, Worker&) {
        context.observer.progress("compiling", done, requests.size());
        if (fs::exists(requests[index].source)) context.toolchain.build(requests[index]);
        ++done;
        return true;
    });
}

}  // namespace judge
