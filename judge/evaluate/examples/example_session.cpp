#include "evaluate/examples/example_session.h"

#include <algorithm>
#include <utility>

#include "base/escape.h"

namespace judge {
namespace {

// These are the statuses of kit/doctest_grader.py.
constexpr int kRaised = 1;
constexpr int kUnfit = 2;

bool has_raised(const Step& step) {
    return step.has_finished && step.outcome.code == kRaised;
}

std::string field_of(const Step& step, std::size_t place) {
    return place < step.reply.size() ? step.reply[place] : "";
}

/// The grader finds the main file under another name.
std::string own_name_of(const Program& solution) {
    const auto origin = solution.origins.find("solution.py");
    return origin == solution.origins.end() ? "solution" : origin->second.stem().native();
}

/// Returns nothing if the step finished within its limits, and with no exception unless it `may_raise`.
std::optional<Ruling> rule_on_step(const Step& step, const CaseRun& run, bool may_raise) {
    Outcome outcome = step.outcome;
    if (has_raised(step) && may_raise && !field_of(step, 0).starts_with("MemoryError")) outcome.code = 0;
    std::optional<Ruling> ruling = run.rule_on_solution(outcome);
    if (!ruling && !step.has_finished) return Ruling{Verdict::RTE, "exited with status 0 before it had finished"};
    if (!ruling || ruling->verdict != Verdict::RTE || !step.has_finished) return ruling;
    const std::string said = field_of(step, 0);
    const std::string first_line = keep_start(printable(said.substr(0, said.find('\n'))), 300);
    ruling->message = outcome.code == kUnfit ? first_line : "raised " + first_line;
    if (said.starts_with("SystemExit")) ruling->message = "called exit()";
    if (said.starts_with("EOFError")) ruling->hint = "examples give no input, so input() has nothing to read";
    return ruling;
}

}  // namespace

ExampleSession::ExampleSession(const Examples& examples) : examples_(examples), checker_(examples) {
    for (std::size_t place = 0; place < examples.list.size(); ++place) {
        if (examples.list[place].is_case) places_.emplace(examples.list[place].case_name(), place);
    }
}

void ExampleSession::forget_failures_after_pause(int pauses) {
    if (std::exchange(pauses_, pauses) == pauses) return;
    if (!lost_.empty()) interpreter_.reset();
    lost_.clear();
    failed_import_.reset();
}

void ExampleSession::start(const CaseRun& run) {
    Command command = run.command;
    command.arguments.emplace_back("--steps");
    // The order of a set follows from the hashes of its members, and some of those from addresses.
    command.environment.emplace_back("PYTHONHASHSEED=0");
    command.fixed_addresses = true;
    interpreter_.reset();
    interpreter_ = run.worker.runner().start_steps(command, run.stop_limits);
    next_ = 0;
    // What it prints meanwhile is no example's output, and is shown only the first time.
    const Sink errors = lost_.empty() ? run.command.copied.errors : Sink();
    Step step =
        interpreter_->take(Strings{"load", own_name_of(run.solution)} + examples_.names, run.stop_limits.cpu, errors);
    if (errors) errors(step.output);
    std::optional<Ruling> fault = rule_on_step(step, run, false);
    if (!fault) return;
    if (!step.has_finished || step.outcome.code != kUnfit) fault->message.insert(0, "on import, ");
    if (fault->hint.empty() && fault->verdict == Verdict::TLE)
        fault->hint = "what is not to run on import goes below `if __name__ == \"__main__\":`";
    failed_import_ = {std::move(*fault), std::move(step.outcome), {}};
    interpreter_.reset();
}

Step ExampleSession::run_next(const CaseRun& run, const Sink& errors) {
    const std::size_t place = next_++;
    const Example& example = examples_.list[place];
    Step step = interpreter_->take({"run", std::to_string(example.line), std::to_string(example.scope), example.source},
                                   run.stop_limits.cpu, errors);
    if (step.has_finished) {
        lost_.erase(place);
    } else {
        lost_.insert(place);
        interpreter_.reset();
    }
    return step;
}

void ExampleSession::go_to(std::size_t place, const CaseRun& run) {
    while (!failed_import_ && (!interpreter_ || next_ != place)) {
        if (!interpreter_ || next_ > place) {
            start(run);
        } else if (lost_.contains(next_)) {
            ++next_;
        } else {
            run_next(run, {});
        }
    }
}

TaskResult ExampleSession::rule_on(const Example& example, Step step, const CaseRun& run, bool checks) {
    if (!step.output.empty() && !step.output.ends_with('\n')) step.output += '\n';
    if (run.command.copied.output) run.command.copied.output(step.output);
    TaskResult result{{}, step.outcome, {}};
    if (std::optional<Ruling> fault = rule_on_step(step, run, example.raises)) {
        result.ruling = std::move(*fault);
    } else if (checks) {
        const ExampleOutput given = has_raised(step) ? ExampleOutput{"raised", field_of(step, 0), field_of(step, 1)}
                                                     : ExampleOutput{field_of(step, 0), std::move(step.output)};
        result.ruling = checker_.rule_on(example, given, run, result.evidence);
    }
    return result;
}

TaskResult ExampleSession::run_case(const CaseRun& run, bool checks) {
    const auto found = places_.find(run.test.name);
    if (found == places_.end()) throw Error("only the examples in the file can be run, and no other input");
    const std::size_t last = found->second;
    std::size_t place = last;
    while (place > 0 && !examples_.list[place - 1].is_case) --place;

    const std::lock_guard lock(mutex_);
    forget_failures_after_pause(run.worker.runner().pauses());
    launcher::Report slowest;
    for (;; ++place) {
        go_to(place, run);
        if (failed_import_) return *failed_import_;
        const Example& example = examples_.list[place];
        TaskResult result = rule_on(example, run_next(run, run.command.copied.errors), run, checks);
        result.outcome.cpu = slowest.cpu = std::max(slowest.cpu, result.outcome.cpu);
        result.outcome.wall = slowest.wall = std::max(slowest.wall, result.outcome.wall);
        if (place == last) return result;
        if (result.ruling.verdict == Verdict::AC) continue;
        const std::string_view opening = std::string_view(example.source).substr(0, example.source.find('\n'));
        result.ruling.message.insert(
            0, fmt::format("`{}` on line {}: ", keep_start(printable(opening), 40), example.line));
        return result;
    }
}

}  // namespace judge
