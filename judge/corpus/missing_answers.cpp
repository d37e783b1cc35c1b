#include "corpus/missing_answers.h"

#include <optional>

#include "corpus/data_producer.h"

namespace judge {

std::vector<fs::path> write_missing_answers(const JobContext& context, const Problem& problem) {
    std::vector<fs::path> written;
    std::optional<DataProducer> reference;
    Worker& worker = context.workers.first();
    for (const Case* test : problem.cases()) {
        if (test->input.empty() || !test->answer.empty() || !problem.is_package()) continue;
        const fs::path& path = written.emplace_back(fs::path(test->input).replace_extension(".ans"));
        PendingFile answer(path);
        if (problem.task.has_answers()) {
            if (!reference) reference = DataProducer::reference(context.toolchain, problem, problem.programs.reference);
            const CleanFile input = open_case_file(test->input, worker.private_folder() / "input", context.observer);
            const auto failure = reference->failure_of_run(
                worker, test->settings->solution_arguments, input.path, [&] { return answer.restart(); },
                test->settings->files);
            if (failure) throw Error("cannot make {}: {}", path, *failure);
        }
        answer.commit();
    }
    return written;
}

}  // namespace judge
