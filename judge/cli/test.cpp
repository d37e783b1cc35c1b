#include "jobs/test/test.h"

#include <optional>
#include <set>

#include "base/escape.h"
#include "base/paths.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "cli/solution_operand.h"
#include "cli/watched_files.h"
#include "report/solution_table.h"
#include "report/terminal.h"

namespace judge {
namespace {

struct TestOptions : CommandOptions<TestRequest> {
    bool watch = false;
    bool each = false;
    bool verbose = false;
};

class TestPrinter final : public CaseObserver {
public:
    TestPrinter(const TestOptions& options, Console& console) : options_(options), console_(console) {}

    /// Only -v shows every case.
    CaseObserver* of_cases() { return options_.verbose ? this : nullptr; }
    void case_ended(const CaseStreams& streams) override {
        write_case_streams(streams, console_.style(), [this](std::string_view text) { console_.print(text); });
    }

    void print_failures(const RunResult& run) {
        const TestRequest& request = options_.request;
        const std::string again = options_.judging.command_line(
            {"test", as_operand(request.solution), as_operand(request.cases), request.mode.sanitized ? "--debug" : "",
             request.mode.local ? "--local" : ""});
        Style style = console_.style();
        style.is_verbose = options_.verbose;
        console_.print(render_failures(run, again, style));
    }

private:
    const TestOptions& options_;
    Console& console_;
};

int run_test(const TestOptions& options) {
    CommandContext context(options.judging.workers, options.reports);
    TestPrinter printer(options, context.console);
    const Report report = test_solution(context.job, options.request, printer.of_cases());
    printer.print_failures(report.runs.front());
    context.console.print(render_summary(report.runs.front(), context.console.style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

class EachPrinter final : public Printer<EachObserver> {
public:
    using Printer::Printer;

    void solutions_found(const Strings& names, std::size_t case_count, bool is_scored) override {
        print(table_.emplace(names, case_count, is_scored, style()).render_headings());
    }
    void solution_judged(const std::string& name, const RunResult& run) override {
        print(table_.value().render_row(name, run));
    }
    void print_tally(const Report& report) { print(table_.value().render_tally(report.runs)); }

private:
    std::optional<SolutionTable> table_;
};

int run_each(const TestOptions& options) {
    if (options.request.solution.empty()) throw Error("--each needs the folder or zip that has the solutions");
    for (const auto& [is_given, name] : {std::pair(options.watch, "--watch"),
                                         {options.request.shard.count > 1, "--shard"},
                                         {!options.request.dialogues.empty(), "--dialogues"}}) {
        if (is_given) throw Error("{} is for one solution, so it does not go with --each", name);
    }
    CommandContext context(options.judging.workers, options.reports);
    EachPrinter printer(context.console);
    const Report report = test_each(context.job, options.request, printer);
    printer.print_tally(report);
    if (options.verbose) context.console.print(render_each_failure(report.runs, context.console.style()));
    write_report_files(options.reports, report);
    return report.exit_status();
}

/// Serves one run of --watch.
struct FileWatcher final : RetestObserver {
    FileWatcher(TestPrinter& test_printer, std::set<fs::path>& all) : printer(test_printer), ever_watched(all) {}

    void depends_on(const fs::path& file) override { files.add(*ever_watched.insert(file).first); }
    bool files_have_changed() override { return files.have_changed(); }
    void show_failures(const RunResult& part) override { printer.print_failures(part); }

    TestPrinter& printer;
    std::set<fs::path>& ever_watched;
    WatchedFiles files;
};

/// Runs again at every save, until it is interrupted.
[[noreturn]] int run_watching(const TestOptions& options) {
    existing_program(options.request.solution, "solution");  // Later it may be missing for a moment, while it is saved.
    if (options.request.shard.count > 1) throw Error("--watch runs on one machine, so it does not go with --shard");
    const ReportOptions& reports = options.reports;
    EarlierRuns earlier;
    std::set<fs::path> ever_watched;
    for (bool is_first = true;; is_first = false) {
        // Sandboxes hold on to the files that they allow, and saving by renaming makes new ones.
        CommandContext context(options.judging.workers, reports);
        Console& console = context.console;
        TestPrinter printer(options, console);
        FileWatcher watcher(printer, ever_watched);
        for (const std::string& report : {reports.json, reports.junit, reports.html, reports.csv}) {
            if (!report.empty()) watcher.files.ignored.insert(resolved(report));
        }
        try {
            RetestResult result = retest(context.job, options.request, earlier, watcher, printer.of_cases());
            earlier = std::move(result.for_next_run);
            if (result.run) console.print(render_summary(*result.run, console.style()));
            if (result.run) write_report_files(reports, {.runs = {std::move(*result.run)}});
        } catch (const std::runtime_error& fault) {
            if (is_first) throw;
            print_error(fault.what());  // Most likely a file is half edited.
            for (const fs::path& file : ever_watched) watcher.files.add(file);
        }
        if (!watcher.files.have_changed())
            console.print(console.style().faint("watching for changes; Ctrl-C ends") + '\n');
        watcher.files.wait();
        console.clear_screen();
    }
}

}  // namespace

Action define_test(CLI::App& command) {
    const auto options = std::make_shared<TestOptions>();
    TestRequest& request = options->request;
    add_solution_operand(command, request.solution, "a source file, a folder of sources or an executable");
    command.add_option("CASES", request.cases, "a problem's name, a package, a folder, a zip or one input file");
    add_only_option(command, request.only);
    command.add_flag("--fail-fast", request.fail_fast, "stop at the first failure");
    command.add_flag("--watch", options->watch, "run again at every save, last failures first");
    add_shard_option(command, request.shard);
    command.add_flag("--each", options->each, "SOLUTION is a class, as a folder or zip, and each student gets a row");
    command.add_flag("-v,--verbose", options->verbose,
                     "show each case's whole output and stderr, and all warnings; with --each, each student's failure");
    command.add_flag("--local", request.mode.local, "build with the local flags, such as -DLOCAL, as `run` does");
    add_debug_option(command, request.mode.sanitized);
    add_value(command, "--dialogues", "FOLDER", request.dialogues, "save the whole of each interactive run there");
    add_judging_options(command, request.overrides, options->judging);
    add_report_options(command, options->reports);
    command.footer(R"(Without CASES, it takes the solution's own problem, else the cases beside it: in test/ or
tests/, in its own folder, or in one such as samples/. The counterexamples that `judge stress` has found follow them.
CASES may also be a file of >>> examples.

Where several answers are right, the checker can be one Python function. It gets three strings, and a failed assert
or any other exception is WA. Name it with --checker, or as `checker: check.py` in judge.yaml:
  def check(input, output, answer):
      a, b = map(int, output.split())
      assert a + b == int(input), "the parts do not add up"

Examples:
  judge test
  judge test mine.cpp secret_cards
  judge test a.py tests.zip -t 3 -e 1e-6
  judge test a.cpp --only 'sample*' --debug
  judge test --each class.zip tests --csv marks.csv)");
    return [options] {
        TestRequest& given = options->request;
        given.flags = options->judging.as_typed;
        if (options->each) return run_each(*options);
        settle_solution(given.solution, given.cases, given.overrides);
        return options->watch ? run_watching(*options) : run_test(*options);
    };
}

}  // namespace judge
