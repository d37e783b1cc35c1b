#include <algorithm>
#include <functional>

#include "base/paths.h"
#include "jobs/test/test.h"
#include "package/hand_ins/hand_in.h"
#include "package/hand_ins/unpacking.h"
#include "package/lookup.h"

namespace judge {
namespace {

/// One student's way to a row. Whatever keeps the program from being gathered or built must cost only that row.
struct Row {
    HandIn hand_in = {};
    std::optional<Build> build = {};

    void attempt(const std::function<void()>& step) {
        try {
            step();
        } catch (const NothingToRun& fault) {
            build = {.diagnostics = fault.what() + std::string("\n")};
        } catch (const std::runtime_error& fault) {
            build = {.diagnostics = fault.what(), .unsupported = true};
        }
    }
};

Build build_one(Toolchain& toolchain, const Problem& problem, const Row& row, BuildMode mode, const Roster& roster) {
    const HandIn& hand_in = row.hand_in;
    BuildRequest request = hand_in_request(problem, hand_in.source, mode, {hand_in.headers, roster.places});
    if (request.entry.empty()) request.entry = hand_in.main_file;
    request.include_folders = request.include_folders + hand_in.include_folders;
    return build_submission(toolchain, problem, request);
}

RunResult judge_one(const JobContext& context, const PreparedProblem& prepared, const Student& student, const Row& row,
                    const EvaluationOptions& how) {
    const Build& build = row.build.value();
    RunResult run{.problem = prepared.problem->name, .limits = prepared.limits};
    if (build.unsupported) {
        run.cases = {{.name = prepared.cases.front()->name, .verdict = Verdict::JE, .message = build.diagnostics}};
        run.cases_not_run = prepared.cases.size() - 1;
    } else {
        run = evaluate(context, prepared, row.hand_in.source, build, how);
    }
    run.solution = student.path;
    run.has_no_program = run.compile_error && row.hand_in.source.empty();
    return run;
}

}  // namespace

Report test_each(const JobContext& context, const TestRequest& request, EachObserver& observer) {
    const fs::path given = resolved(request.solution);
    if (!fs::is_directory(given) && !is_archive(given) && !(is_named_as_archive(given) && is_there(given)))
        throw Error("--each takes a folder of solutions or a zip of them, and {} is none", given);
    Download download(given);
    auto [found, part] =
        find_cases_for(request.cases.empty() ? given : download.folder, request.cases, context.toolchain.cache());
    const PreparedProblem prepared = prepare(context, std::move(found), request.overrides, {part, request.only});
    const Problem& problem = *prepared.problem;
    const Roster roster = read_roster(download, problem, request.cases, context.toolchain.languages());
    const std::vector<Student>& students = roster.students;
    if (!roster.others.empty()) {
        context.observer.note("not solutions",
                              "passed over what is no program in a known language: " + first_few(roster.others, 20));
    }
    if (students.empty()) throw Error("no solutions in {}", given);

    if (!context.toolchain.can_confine()) {
        context.observer.note("unconfined",
                              "hand-ins are not confined here, so one can read the answers, the other hand-ins and "
                              "your files; `judge doctor` says why");
    }
    Strings names;
    for (const Student& student : students) names.push_back(student.name);
    observer.solutions_found(names, prepared.cases.size(), problem.is_scored());
    EvaluationOptions how = evaluation_options(request, prepared, nullptr);
    how.explain_crash = false;
    how.finds_round = false;
    const HeadersBeside headers(roster.unclaimed);
    const bool calls_solution = !problem.programs.graders.empty() || is_there(problem.programs.included);
    const Gathering gathering{download, context.toolchain.languages(), context.toolchain.cache(), context.observer,
                              !calls_solution};
    Report report;
    // A few are built at a time: each program holds a descriptor, and no compiler may run beside a timed case.
    const std::size_t batch = 4 * context.workers.size();
    for (std::size_t first = 0; first < students.size(); first += batch) {
        std::vector<Row> rows(std::min(batch, students.size() - first));
        // They are gathered in order, so that it is no matter of chance who meets the limit of the class.
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Student& student = students[first + i];
            rows[i].attempt([&] { rows[i].hand_in = gather(student, headers.open_to(student.path), gathering); });
        }
        context.for_each("compiling", rows.size(), [&](std::size_t index, Worker&) {
            Row& row = rows[index];
            if (!row.build)
                row.attempt([&] { row.build = build_one(context.toolchain, problem, row, request.mode, roster); });
            return true;
        });
        for (const Row& row : rows) {
            const Student& student = students[report.runs.size()];
            report.runs.push_back(judge_one(context, prepared, student, row, how));
            observer.solution_judged(student.name, report.runs.back());
        }
    }
    return report;
}

}  // namespace judge
