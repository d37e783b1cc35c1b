#pragma once

#include <future>
#include <memory>
#include <utility>
#include <vector>

#include "evaluate/explain/prompts.h"
#include "evaluate/named_files.h"
#include "evaluate/prepared_problem.h"

namespace judge {

struct EvaluatorOptions {
    double grace = 1;  ///< A run is stopped only at this multiple of the time limit, to show how far past it is.
    Duration longest_run = Duration::max();  ///< A run is stopped here, with TLE, even if its limit is longer.
    fs::path dialogues = {};                 ///< Where to save each interactive run, as CASE.interaction.
    Strings sought_messages = {};            ///< Those that the jury says go into CaseResult::messages_found.
    /// This is called at each attempt on a case. The output of an interactive run is the whole dialogue.
    std::function<CopiedStreams(const Case&)> copy_streams = {};
};

/// How a run is shown to a person.
struct LiveOptions {
    LiveInput* input = nullptr;  ///< It is read in place of the case's input.
    bool has_terminal = false;   ///< Its stdout is a terminal.
    bool joins_streams = false;  ///< Its stderr goes where its stdout does.
};

struct CaseRun;
class ExampleSession;

/// Judges one built solution on any case of a problem. Any number of workers may use it at once.
class Evaluator {
public:
    Evaluator(const PreparedProblem& prepared, const Program& solution, Observer& observer,
              EvaluatorOptions options = {});

    /// Returns a copy with other options. The constructor is slower, as it looks at every case and at the source.
    Evaluator with(EvaluatorOptions options) const {
        Evaluator copy = *this;
        copy.options_ = std::move(options);
        return copy;
    }

    struct Attempt {
        CaseResult result;  ///< It has evidence unless it is AC.
        Outcome outcome;    ///< The solution's own.
    };
    /// It may run the solution more than once; see fairness.h.
    Attempt judge(Worker& worker, const Case& test) const;

    /// Runs it once, and judges only how it ends.
    Attempt run_live(Worker& worker, const Case& test, const LiveOptions& live) const;

    const std::vector<NamedFiles>& named_files() const { return files_.named; }
    const std::vector<ReopenedStream>& reopened_streams() const { return files_.reopened; }
    const PreparedProblem& prepared() const { return prepared_; }
    const Program& solution() const { return solution_; }
    /// The problem's, or wider ones for a solution that is built with sanitizers.
    const Limits& limits() const { return limits_; }

    Limits limits_on(const Case& test) const;

private:
    CaseRun set_up(Worker& worker, const Case& test, const Limits& limits, double grace) const;
    Attempt judge_once(Worker& worker, const Case& test, const Limits& limits, double grace) const;

    const PreparedProblem& prepared_;
    const Program& solution_;
    Observer& observer_;
    EvaluatorOptions options_;
    Limits limits_;
    Command command_;
    ProgramFiles files_;
    /// They are looked for once, at the first wrong answer.
    std::shared_future<Prompts> prompts_ = std::async(std::launch::deferred, prompts_of, std::cref(solution_));
    std::shared_ptr<ExampleSession> examples_;
};

}  // namespace judge
