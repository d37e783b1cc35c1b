#pragma once

#include <optional>
#include <set>
#include <string>

#include "evaluate/evaluation.h"
#include "model/report.h"
#include "prepare/prepare.h"

namespace judge {

struct TestRequest {
    std::string solution;
    std::string cases;  ///< If it is empty, they are looked for near the solution.
    Strings only;
    Overrides overrides;
    BuildMode mode;
    bool fail_fast = false;
    std::string dialogues;  ///< Each interactive run is saved in this folder, if it is given.
    Shard shard;
    Strings flags;  ///< The shards of one job must have been given the same judging flags.
};

/// All that a solution printed on one case. The files last only while it is shown.
struct CaseStreams {
    const CaseResult& result;
    fs::path output;
    fs::path errors;
    bool is_dialogue;
};

/// It is shown every case in full, in corpus order, as soon as all before it are in.
class CaseObserver {
public:
    virtual ~CaseObserver() = default;
    virtual void case_ended(const CaseStreams& streams) = 0;
};

/// Judges one solution on its share of the cases. The report has one run. `cases` may be null.
Report test_solution(const JobContext& context, const TestRequest& request, CaseObserver* cases);

/// Says how the request has each case judged, with or without --each and --watch.
EvaluationOptions evaluation_options(const TestRequest& request, const PreparedProblem& prepared, CaseObserver* cases);

/// A class takes long to judge, so each solution is shown as soon as it is done.
class EachObserver {
public:
    virtual ~EachObserver() = default;
    virtual void solutions_found(const Strings& names, std::size_t case_count, bool is_scored) = 0;
    virtual void solution_judged(const std::string& name, const RunResult& run) = 0;
};

/// Judges every program in the folder that the request names as its solution. The report has a run for each.
Report test_each(const JobContext& context, const TestRequest& request, EachObserver& observer);

/// What one run of `test --watch` hands to the next.
struct EarlierRuns {
    std::set<std::string> failed_cases = {};
    MissingLimit missing_limit = MissingLimit::try_least;
};

/// Watches the files that a run depends on, and shows its failures before the run has ended.
class RetestObserver {
public:
    virtual ~RetestObserver() = default;
    /// Each file is named before the solution is built and run.
    virtual void depends_on(const fs::path& file) = 0;
    /// Any thread may ask. The run is given up once this is true.
    virtual bool files_have_changed() = 0;
    virtual void show_failures(const RunResult& part) = 0;
};

struct RetestResult {
    std::optional<RunResult> run;  ///< There is none if a file changed meanwhile.
    EarlierRuns for_next_run;
};

/// Judges the solution once for `test --watch`. What failed last time goes first, since that is what the user is
/// waiting to see.
RetestResult retest(const JobContext& context, const TestRequest& request, EarlierRuns earlier,
                    RetestObserver& observer, CaseObserver* cases);

}  // namespace judge
