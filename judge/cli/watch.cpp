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
#include "report/terminal.h"

namespace judge {
namespace {

class Watcher {
public:
    Watcher(const Options& options, fs::path solution) : options_(options), solution_(std::move(solution)) {}

    [[noreturn]] void run() {
        for (bool first = true;; first = false) {
            // Sandboxes hold on to the files that they allow, and saving by renaming makes new ones.
            bench_.emplace(options_);
            WatchedFiles files;
            try {
                run_once(files);
            } catch (const std::runtime_error& fault) {
                if (first) throw;
                print_error(fault.what());  // Most likely of a file that is half edited.
                for (const fs::path& file : last_watched_) files.add(file);
            }
            if (!files.have_changed())
                bench_->console().print(bench_->console().style().faint("watching for changes; Ctrl-C ends") + '\n');
            files.wait();
            bench_->console().clear_screen();
        }
    }

private:
    void run_once(WatchedFiles& files) {
        const JobContext& context = bench_->context();
        for (const fs::path& report : report_paths(options_.reports)) files.ignored.insert(report);
        const auto follow = [&](const fs::path& path) { files.add(*last_watched_.insert(path).first); };
        follow(solution_);
        for (const fs::path& file : context.toolchain.files_of(solution_)) follow(file);
        Docket docket = prepare_docket(context, options_, solution_);
        for (const fs::path& file : files_that_define(docket.problem)) follow(file);
        if (!options_.cases.empty()) follow(resolved(options_.cases));

        // What failed last time goes first and is shown at once, since that is what the user is waiting to see.
        std::map<std::string, std::size_t> places;
        std::array<std::vector<Case>, 2> turns;
        for (Case& test : docket.problem.cases) {
            places.emplace(test.name, places.size());
            turns.at(failures_.contains(test.name) ? 0 : 1).push_back(std::move(test));
        }
        EvaluationOptions how = evaluation_options(options_, docket);
        how.stop_at = [&](const CaseResult& result) {
            return (options_.fail_fast && result.failed()) || files.have_changed();
        };
        Console& console = bench_->console();
        std::optional<RunResult> whole;
        for (std::vector<Case>& turn : turns) {
            const bool has_failed =
                whole && (whole->compile_error || std::ranges::any_of(whole->cases, &CaseResult::failed));
            if (turn.empty() || (has_failed && (options_.fail_fast || whole->compile_error))) continue;
            docket.problem.cases = std::move(turn);
            how.explain_crash = !has_failed;
            RunResult part = evaluate(context, docket.problem, docket.jury, solution_, how);
            if (files.have_changed()) return;
            if (!has_failed) console.print(render_failures(part, command_to_repeat(options_), console.style()));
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
        bench_->console().print(render_summary(run, bench_->console().style()));
        write_report_files(options_.reports, {.runs = {std::move(run)}});
    }

    const Options& options_;
    fs::path solution_;
    std::optional<CommandContext> bench_;
    std::set<std::string> failures_;
    std::set<fs::path> last_watched_;
};

}  // namespace

void watch(const Options& options, const fs::path& solution) {
    Watcher(options, solution).run();
}

}  // namespace judge
