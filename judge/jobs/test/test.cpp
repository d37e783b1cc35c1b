#include "jobs/test/test.h"

#include <memory>

#include "base/paths.h"
#include "package/lookup.h"
#include "prepare/job_hash.h"

namespace judge {
namespace {

/// Cases end in any order, and their streams may be large, so those wait in files for their turn.
void keep_streams_for(CaseObserver& observer, bool is_dialogue, EvaluationOptions& options) {
    const auto path_for = [folder = std::make_shared<const TemporaryFolder>()](const Case& test, const char* stream) {
        return folder->path() / fmt::format("{}-{}", fmt::ptr(&test), stream);
    };
    const auto sink_into = [](const fs::path& path) -> Sink {
        return [path, file = std::make_shared<Descriptor>(open_to_write(path))](std::string_view bytes) {
            write_all(file->get(), bytes, path);
        };
    };
    options.each_case.copy_streams = [=](const Case& test) {
        return CopiedStreams{sink_into(path_for(test, "output")), sink_into(path_for(test, "stderr"))};
    };
    options.show = [=, &observer](const Case& test, const CaseResult& result) {
        const CaseStreams streams{result, path_for(test, "output"), path_for(test, "stderr"), is_dialogue};
        observer.case_ended(streams);
        fs::remove(streams.output);
        fs::remove(streams.errors);
    };
}

/// Returns nothing if it has to be run again, with the time limit inferred.
std::optional<Report> judge_own_share(const JobContext& context, const TestRequest& request, const fs::path& solution,
                                      CaseObserver* cases, MissingLimit missing_limit) {
    auto [problem, part] =
        find_cases_for(solution, request.cases, context.toolchain.cache(), request.overrides.programs());
    const PreparedProblem prepared =
        prepare(context, std::move(problem), request.overrides, {part, request.only}, missing_limit);

    Report report{.shard = request.shard};
    if (request.shard.count > 1) {
        Strings flags{request.mode.sanitized ? "--debug" : "", request.fail_fast ? "--fail-fast" : ""};
        if (request.mode.local) flags.emplace_back("--local");
        report.shard.job =
            job_hash(context.toolchain, request.flags + flags, {prepared.problem.get(), 1}, prepared.cases, {solution});
        report.shard.fails_fast = request.fail_fast;
    }
    const bool is_divided = request.shard.count > 1 && !prepared.jury.score_grader;
    if (request.shard.count > 1 && !is_divided)
        context.observer.note("shards", "only the problem's own grader can score a run, so shard 1 runs every case");
    std::vector<const Case*> own;
    for (std::size_t i = 0; i < prepared.cases.size(); ++i) {
        if (request.shard.takes(is_divided ? i : 0)) own.push_back(prepared.cases[i]);
    }
    RunResult& run = report.runs.emplace_back(
        evaluate(context, prepared.with_cases(std::move(own)), solution, evaluation_options(request, prepared, cases)));
    if (run.score && is_divided) run.groups_to_score = {prepared.problem, &prepared.problem->root};
    if (is_divided || !request.shard.takes(0)) run.score.reset();
    if (must_infer_after(prepared, run)) return std::nullopt;
    return report;
}

}  // namespace

Report test_solution(const JobContext& context, const TestRequest& request, CaseObserver* cases) {
    const fs::path solution = existing_program(request.solution, "solution");
    context.workers.first().runner().scratch(Role::solution);  // Its launcher gets ready meanwhile.
    // The shards of a job must all have one limit.
    if (request.shard.count == 1) {
        if (auto report = judge_own_share(context, request, solution, cases, MissingLimit::try_least))
            return std::move(*report);
    }
    return judge_own_share(context, request, solution, cases, MissingLimit::infer).value();
}

EvaluationOptions evaluation_options(const TestRequest& request, const PreparedProblem& prepared, CaseObserver* cases) {
    EvaluationOptions how{.mode = request.mode, .finds_round = true};
    if (cases != nullptr) keep_streams_for(*cases, prepared.problem->task.type == TaskType::interactive, how);
    how.stop_at = [fails_fast = request.fail_fast, is_trial = prepared.has_least_time_limit](const CaseResult& result) {
        return (fails_fast && result.failed()) || (is_trial && result.verdict == Verdict::TLE);
    };
    if (request.dialogues.empty()) return how;
    if (prepared.problem->task.type == TaskType::communication)
        throw Error("--dialogues cannot record {}: its manager and the solution talk directly, as on CMS",
                    prepared.problem->name);
    if (!prepared.jury.interactor)
        throw Error("--dialogues is for interactive problems, and {} has no interactor", prepared.problem->name);
    how.each_case.dialogues = resolved(request.dialogues);
    return how;
}

}  // namespace judge
