#include "jobs/stress/counterexample.h"

#include <unistd.h>

#include <new>
#include <utility>

#include "base/escape.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "evaluate/evaluation.h"
#include "evaluate/explain/explanation.h"
#include "jobs/stress/inputs/inferred_format.h"
#include "jobs/stress/stopwatch.h"
#include "package/counterexamples.h"
#include "package/formats/formats.h"
#include "package/lookup.h"
#include "package/roles.h"

namespace judge {
namespace {

fs::path answer_beside(fs::path input) {
    return input.replace_extension(".ans");
}

std::vector<fs::path> config_files_in_use(const Problem& problem) {
    std::vector<fs::path> files = problem.origin.config_files;
    std::erase_if(files, [](const fs::path& file) { return !is_there(file); });
    return files;
}

/// This is the only function here that replaces files, and only those that `output` names.
fs::path keep_case(const TextCase& text_case, const fs::path& folder, const fs::path& output) {
    if (output.empty()) return write_new_case(folder, kCounterexampleStem, text_case);
    const Descriptor lock = lock_names_in(output.parent_path());
    write_case(text_case, output);
    if (!text_case.has_answer) fs::remove(answer_beside(output));  // It is that of another input.
    return output;
}

bool keep_if_name_is_free(const std::string& input, const fs::path& output) {
    const Descriptor lock = lock_names_in(output.parent_path());
    if (name_is_taken(output) || name_is_taken(answer_beside(output))) return false;
    write_atomically(output, input);
    return true;
}

/// The input as it was found goes beside the `shrunk` one, under a name that is not taken for a case.
fs::path keep_original(const std::string& input, const fs::path& shrunk) {
    const Descriptor lock = lock_names_in(shrunk.parent_path());
    for (std::size_t number = 1;; ++number) {
        fs::path path =
            fs::path(shrunk).replace_extension(number == 1 ? ".original" : fmt::format(".original{}", number));
        if (!name_is_taken(path)) write_atomically(path, input);
        if (file_holds(path, input)) return path;
    }
}

/// Whether `judge test` would judge the case at `path` as it was judged here. The problem is no package.
bool is_tested_alike(const fs::path& path, const CounterexampleSetup& setup, Cache& cache) try {
    const Problem& problem = *setup.prepared.problem;
    const Problem seen = with_overrides(find_cases(path, cache).problem, setup.overrides);
    const std::vector<const Case*> cases = seen.cases();
    if (seen.is_package() || cases.size() != 1) return false;
    const fs::path answer = answer_beside(path);
    const bool has_same_answer = cases.front()->answer == resolved(answer) || !is_there(answer);
    const bool has_same_rules = *cases.front()->settings == *setup.rules.settings &&
                                config_files_in_use(seen) == config_files_in_use(problem) &&
                                seen.limits.time == problem.limits.time;
    return has_same_answer && has_same_rules && seen.programs.header_folders == problem.programs.header_folders;
} catch (const Error&) {
    return false;
}

/// Unlike `test`, `shrink` takes the input from one place and the rules from another.
fs::path problem_with_same_rules(const CounterexampleSetup& setup) {
    const Problem& problem = *setup.prepared.problem;
    if (!setup.rules.taken_from.empty() || !setup.request.problem.empty()) return setup.rules.taken_from;
    if (problem.is_package() && problem.has_cases()) return problem.origin.folder;
    const bool lies_in_problem = !setup.input_file.empty() && enclosing(resolved(setup.input_file), has_description);
    return lies_in_problem ? setup.input_file : fs::path();
}

/// `example` and `doubts` are up to date also if it was interrupted.
KeptCounterexample::Shrinking shrink_by_plan(const SolutionUnderTest& subject, const ShrinkingPlan& plan,
                                             Counterexample& example, Strings& doubts) try {
    using Shrinking = KeptCounterexample::Shrinking;
    const InputTester& tester = subject.tester;
    const JobContext& context = tester.context();
    Worker& worker = context.workers.first();
    Stopwatch stopwatch(worker.runner().pauses());
    const SameFailure failure(subject, worker, example);
    const Duration spent = stopwatch.read(worker.runner().pauses());
    const bool finished = plan.time && failure.reduce(example, plan.guide, *plan.time - spent, &context.observer);

    doubts = failure.doubts_about(example);
    if (example.result.has_crashed())
        explain_crash(context, tester.prepared(), subject.solution.solution(),
                      tester.as_case(worker, example.text_case), example.result);
    if (!plan.time) return Shrinking::skipped;
    return finished ? Shrinking::finished : Shrinking::out_of_time;
} catch (const Interrupted&) {
    return KeptCounterexample::Shrinking::interrupted;
} catch (const std::bad_alloc&) {
    return KeptCounterexample::Shrinking::out_of_memory;
}

Strings left_unchecked(const CounterexampleSetup& setup, const InputTester& tester, const ShrinkGuide& guide) {
    Strings unchecked;
    if (!tester.validates() && guide.is_guess) {
        unchecked.emplace_back(guide.format
                                   ? "not all of the format is known, so check this input against the statement"
                                   : "there is no validator, so see for yourself that this input is allowed");
    }
    if (!tester.has_reference())
        unchecked.emplace_back(setup.reference.empty()
                                   ? "there is no reference, so see for yourself that it can be passed"
                                   : "it is too much for the reference, so see for yourself that it can be passed");
    return unchecked;
}

}  // namespace

ShrinkingPlan plan_for_given_input(const CounterexampleSetup& setup, const InputTester& tester,
                                   const std::string& input) {
    ShrinkingPlan plan{tester.shrink_guide(), kUsualShrinkingTime};
    if (plan.guide.format || !setup.statement) return plan;
    Observer& observer = tester.context().observer;
    SampleTexts samples = samples_of(*setup.prepared.problem, kRoomForSamples);
    if (samples.texts.empty()) samples = {{input}, {"the input"}};
    const input::Draft draft = infer_format(samples, {&*setup.statement}, observer);
    plan.guide.format = draft.format_near(input);
    plan.guide.is_guess = !plan.guide.format || !draft.is_exact || !draft.has_true_bounds;
    plan.unread = draft.unread;
    if (!plan.guide.format) {
        observer.note("misfit",
                      printable(fmt::format(
                          "the input does not fit what was read from {}, so it is shrunk without that: {}",
                          setup.statement->name, draft.format().misfit_of(input, {input::Spacing::any}).value_or(""))));
    }
    return plan;
}

KeptCounterexample shrink_and_keep(const CounterexampleSetup& setup, const SolutionUnderTest& subject,
                                   Counterexample example, const ShrinkingPlan& plan) {
    const CounterexampleRequest& request = setup.request;
    const Problem& problem = *setup.prepared.problem;
    const TextCase& text_case = example.text_case;
    const std::string as_found = setup.input_file.empty() ? text_case.input : "";
    KeptCounterexample kept{};
    kept.first_size = Bytes{text_case.input.size()};
    try {
        kept.shrinking = shrink_by_plan(subject, plan, example, kept.doubts);
    } catch (const Error& fault) {
        give_up(fmt::format("the solution gets {}, but shrinking failed: {}", name_of(example.result.verdict),
                            fault.what()),
                text_case.input, request.output);
    }

    const InterruptsDeferred until_written;
    const std::string about =
        fmt::format("{} gets {} here.", setup.solution.filename().native(), name_of(example.result.verdict));
    const fs::path saved =
        request.save ? add_case(problem, setup.rules.group, "regression", text_case, about) : fs::path();
    const fs::path beside = folder_of_solution(setup.solution);
    kept.stays_a_case = !request.save && request.output.empty() && request.problem.empty() &&
                        takes_counterexamples(problem, setup.solution) && access(beside.c_str(), W_OK) == 0;
    const fs::path path = request.save && request.output.empty()
                              ? saved
                              : keep_case(text_case, kept.stays_a_case ? beside : "", request.output);
    Cache& cache = subject.tester.context().toolchain.cache();
    if (kept.stays_a_case) remember_finder(cache, path, setup.solution);
    if (!as_found.empty() && as_found != text_case.input) kept.original = keep_original(as_found, path);

    kept.result = std::move(example.result);
    kept.result.name = shown(path);
    kept.warnings = warnings_of(problem, subject.solution.solution());
    kept.size = Bytes{text_case.input.size()};
    kept.unchecked = left_unchecked(setup, subject.tester, plan.guide);
    if (!subject.tester.validates()) kept.unread = plan.unread;
    kept.case_to_repeat = request.save ? saved : path;
    kept.is_repeated_by_test = problem.is_package() ? request.save : is_tested_alike(kept.case_to_repeat, setup, cache);
    if (setup.overrides.comparison.error != ErrorKind::either) kept.is_repeated_by_test = false;
    const bool needs_flags = kept.is_repeated_by_test || request.is_statement_piped;
    if (needs_flags && setup.statement) kept.flags = setup.statement->as_flags();
    if (!needs_flags && !request.statement.empty()) kept.flags = option_with_value("--statement", request.statement);
    if (!kept.is_repeated_by_test) kept.problem_to_repeat = problem_with_same_rules(setup);
    return kept;
}

void check_output_path(const fs::path& output, const fs::path& given_input) {
    if (output.extension() == ".ans") throw Error("-o names the input, as in -o small.in; the answer goes beside it");
    for (const fs::path& path : {output, answer_beside(output)}) {
        const PendingFile can_be_written(path);
        if (!fs::exists(path)) continue;
        const bool is_given = fs::exists(given_input) && fs::equivalent(path, given_input);
        if (is_given || !fs::is_regular_file(path) || output.extension() != ".in")
            throw Error("-o {}: {} would be lost; name another file", output, path);
    }
}

void give_up(const std::string& cause, const std::string& input, const fs::path& output) {
    if (input.empty()) throw Error("{}", cause);
    const InterruptsDeferred until_written;
    const bool is_kept = !output.empty() && keep_if_name_is_free(input, output);
    throw Error("{}\nthe input is kept as {}", cause, is_kept ? output : write_new_case("", kUnjudgedStem, {input}));
}

}  // namespace judge
