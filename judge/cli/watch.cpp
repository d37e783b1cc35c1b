#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/paths.h"
#include "cli/command_context.h"
#include "cli/report_files.h"
#include "cli/test.h"
#include "cli/watched_files.h"
#include "package/lookup.h"
#include "prepare/prepare.h"
#include "report/terminal.h"

namespace judge {
namespace {

/// Its cases, their folders, its jury and its settings.
std::set<fs::path> files_that_define(const PreparedProblem& prepared) {
    const Problem& problem = *prepared.problem;
    std::set<fs::path> files(problem.origin.config_files.begin(), problem.origin.config_files.end());
    for (const Case* test : prepared.cases)
        files.insert({test->input, test->answer, fs::path(test->input).parent_path()});
    // A new group of cases starts as an empty folder.
    for (const fs::path& folder : std::set(files)) {
        for (const fs::path& entry : list_folder(folder)) {
            if (std::error_code gone; fs::is_directory(entry, gone)) files.insert(entry);
        }
    }
    for (const JuryFile& checker : problem.programs.checkers) files.insert(checker.path);
    if (problem.programs.interactor) files.insert(problem.programs.interactor->path);
    return files;
}

class Watcher {
public:
    Watcher(const TestOptions& options, fs::path solution) : options_(options), solution_(std::move(solution)) {}

    [[noreturn]] void run() {
        for (bool first = true;; first = false) {
            // Sandboxes hold on to the files that they allow, and saving by renaming makes new ones.
            context_.emplace(options_.judging.workers, options_.reports);
            WatchedFiles files;
            try {
                run_once(files);
            } catch (const std::runtime_error& fault) {
                if (first) throw;
                print_error(fault.what());  // Most likely of a file that is half edited.
                for (const fs::path& file : last_watched_) files.add(file);
            }
            if (!files.have_changed())
                context_->console.print(context_->console.style().faint("watching for changes; Ctrl-C ends") + '\n');
            files.wait();
            context_->console.clear_screen();
        }
    }

private:
    void run_once(WatchedFiles& files) {
        const JobContext& context = context_->job;
        for (const std::string& report :
             {options_.reports.json, options_.reports.junit, options_.reports.html, options_.reports.csv}) {
            if (!report.empty()) files.ignored.insert(resolved(report));
        }
        const auto follow = [&](const fs::path& path) { files.add(*last_watched_.insert(path).first); };
        follow(solution_);
        for (const fs::path& file : context.toolchain.files_of(solution_)) follow(file);
        auto [problem, named_part] = find_cases_for(solution_, options_.cases, context.toolchain.cache());
        const PreparedProblem prepared = prepare(context, std::move(problem), options_.judging.overrides,
                                                 {named_part, options_.only}, missing_limit_);
        for (const fs::path& file : files_that_define(prepared)) follow(file);
        const Programs& programs = prepared.problem->programs;
        for (const fs::path& grader : programs.graders)
            std::ranges::for_each(context.toolchain.files_of(grader), follow);
        for (const std::string& file : list_files_below(programs.included)) follow(programs.included / file);
        if (!options_.cases.empty()) follow(resolved(options_.cases));

        // What failed last time goes first and is shown at once, since that is what the user is waiting to see.
        std::map<std::string, std::size_t> places;
        std::array<std::vector<const Case*>, 2> turns;
        for (const Case* test : prepared.cases) {
            places.emplace(test->name, places.size());
            turns.at(failures_.contains(test->name) ? 0 : 1).push_back(test);
        }
        EvaluationOptions how = evaluation_options(options_, prepared, context_->console);
        how.stop_at = [&files, is_last = how.stop_at](const CaseResult& result) {
            return is_last(result) || files.have_changed();
        };
        Console& console = context_->console;
        std::optional<RunResult> whole;
        for (std::vector<const Case*>& turn : turns) {
            const bool has_failed =
                whole && (whole->compile_error || std::ranges::any_of(whole->cases, &CaseResult::failed));
            if (turn.empty() || (has_failed && (options_.fail_fast || whole->compile_error))) continue;
            how.explain_crash = !has_failed;
            RunResult part = evaluate(context, prepared.with_cases(std::move(turn)), solution_, how);
            if (files.have_changed()) return;
            if (must_infer_after(prepared, part)) {
                missing_limit_ = MissingLimit::infer;
                return run_once(files);
            }
            if (!has_failed)
                console.print(render_failures(part, options_.command_to_repeat(), options_.style_on(console)));
            if (whole) part.cases.insert(part.cases.end(), whole->cases.begin(), whole->cases.end());
            whole = std::move(part);
        }
        std::ranges::sort(whole->cases, {}, [&](const CaseResult& result) { return places.at(result.name); });
        whole->cases_not_run = places.size() - whole->cases.size();
        conclude(std::move(*whole));
    }

    void conclude(RunResult run) {
        for (const CaseResult& result : run.cases) {
            failures_.erase(result.name);
            if (result.failed()) failures_.insert(result.name);
        }
        context_->console.print(render_summary(run, context_->console.style()));
        write_report_files(options_.reports, {.runs = {std::move(run)}});
    }

    const TestOptions& options_;
    fs::path solution_;
    std::optional<CommandContext> context_;
    MissingLimit missing_limit_ = MissingLimit::try_least;
    std::set<std::string> failures_;
    std::set<fs::path> last_watched_;
};

}  // namespace

void watch(const TestOptions& options, const fs::path& solution) {
    Watcher(options, solution).run();
}

}  // namespace judge
