#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/config_value.h"
#include "base/encoding.h"
#include "model/case.h"
#include "model/examples.h"
#include "model/known_judges.h"
#include "model/limits.h"
#include "model/programs.h"
#include "model/recipe.h"

namespace judge {

enum class Layout {
    loose,       ///< Cases in any folder, perhaps with a judge.yaml.
    icpc,        ///< An ICPC problem package.
    other_tool,  ///< A folder that another tool keeps, such as Polygon or CMS.
};

/// Where a problem was read from.
struct Origin {
    fs::path folder;
    Layout layout = Layout::loose;
    bool is_unpacked = false;  ///< `folder` is a copy, where nothing that is written would reach the user.
    /// The files that say how it is judged, or would if they existed.
    std::vector<fs::path> config_files = {};
    fs::path rules_file = {};  ///< The judge.yaml that can keep its rules. It may not exist yet. Empty if none can.
    /// Keeps the cache from evicting the folders that its files were unpacked or generated into.
    std::vector<std::shared_ptr<const void>> holds = {};

    /// As in "to keep it, put `tolerance: 1e-6` into judge.yaml". Empty if there is no such place or no `setting`.
    std::string how_to_keep(std::string_view setting) const {
        if (rules_file.empty() || is_unpacked || setting.empty()) return {};
        return fmt::format("to keep it, put `{}` into {}", setting, rules_file);
    }
    /// The same, after a message that suggests a flag.
    std::string with_how_to_keep(const std::string& message, std::string_view setting) const {
        const std::string advice = how_to_keep(setting);
        return advice.empty() ? message : message + "; " + advice;
    }
};

struct Metadata {
    std::string title;       ///< In English if there are several.
    std::string url;         ///< Of its page.
    Strings site_languages;  ///< Those that the site there takes, if not all.
    Strings languages;       ///< A package's codes of those that it may be solved in, if not all.
    std::map<std::string, std::string> constants;
    bool is_scoring = false;
    bool is_legacy = false;           ///< It is an ICPC package of the legacy version.
    bool answers_are_outputs = true;  ///< If not, only the checker can make sense of an answer file.
    ConfigValue document;             ///< This is an ICPC package's whole problem.yaml.
};

/// How a package relates its time limit to the times of its variants.
struct TimeRule {
    double above_passing = 2;    ///< The limit is at least this multiple of the slowest run that must be in time.
    double below_failing = 1.5;  ///< A run that must time out takes at least this multiple of the limit.
    Duration step = std::chrono::seconds(1);
};

/// What the problem says. The limits that a solution runs under are PreparedProblem's.
struct StatedLimits {
    std::optional<Duration> time;  ///< Left out, it follows from `time_rule`, or else is the default.
    std::optional<TimeRule> time_rule;
    Bytes memory = Limits().memory;
    Bytes output = Limits().output;
    bool counts_all_output = false;  ///< `output` is for stdout, stderr and written files together.
    std::optional<Bytes> source;
    Limits compiler = kCompileLimits;
    Limits jury{.cpu = std::chrono::seconds(10), .memory = mebibytes(2048)};
};

/// Each has a file in evaluate/tasks/, or a folder beside that.
enum class TaskType {
    batch,
    interactive,
    communication,  ///< The interactor is a manager as CMS has them, which talks to copies of the solution by FIFOs.
    examples,       ///< The cases are `>>>` examples, each of which goes on from those before it.
};

/// How a manager and the solution are joined.
struct Communication {
    std::size_t copies = 1;
    bool names_fifos = false;  ///< A copy gets its FIFOs as arguments, and not as its standard streams.
    bool has_checker = false;  ///< The manager prints an output for the checker, and not a score.
};

/// The files that a solution reads and writes. An empty name stands for the standard stream.
struct NamedFiles {
    std::string input;
    std::string output;

    bool operator==(const NamedFiles&) const = default;
};

struct Task {
    TaskType type = TaskType::batch;
    std::optional<NamedFiles> named_files;  ///< Where the problem does not say, the solution's source does.
    bool may_write_files = true;
    /// How often the jury may have the solution run on one case, each time on an input that it hands on.
    std::size_t most_passes = 1;
    Communication communication = {};

    /// Whether a case needs an answer to be judged.
    bool has_answers() const { return has_interactor() ? communication.has_checker : most_passes == 1; }
    bool has_interactor() const { return type == TaskType::interactive || type == TaskType::communication; }
    /// Whether its cases are best run one after the other.
    bool is_sequential() const { return type == TaskType::examples; }
    /// Whether a solution's own output is judged against an answer.
    bool has_outputs() const { return type == TaskType::batch && has_answers(); }
    const char* role_of_interactor() const { return type == TaskType::communication ? "manager" : "interactor"; }
    void make_interactive() {
        type = TaskType::interactive;
        communication = {};
    }
};

/// An output that the checker must accept, or reject.
struct CheckerTest {
    Case given;
    std::string output;
    bool valid = false;
};

struct JuryTests {
    std::vector<Case> invalid_inputs;   ///< Some validator must refuse each.
    std::vector<Case> invalid_answers;  ///< Some answer validator, or the checker, must refuse each.
    std::vector<Case> valid_inputs;     ///< Beside the cases.
    std::vector<CheckerTest> outputs;
};

/// A program that another tool's problem needs, and that only the user can supply.
struct MissingProgram {
    enum Kind { checker, interactor, grader };

    Kind kind;
    std::string complaint;
};

/// What a problem's files say. A reader in package/ makes it, and everything else takes it as const.
struct Problem {
    std::string name;
    Origin origin;
    Metadata metadata;
    StatedLimits limits;
    Task task;
    KnownJudge known_judge = kSomeJudge;  ///< Its programs are built as this judge would.
    Programs programs;
    Group root;
    ComparisonChoice kept_comparison;  ///< Its judge.yaml says this, which is in the settings of its cases too.
    CaseOrder order = CaseOrder::natural;
    std::optional<Recipe> recipe;
    std::shared_ptr<const Examples> examples;  ///< It is set if that is the task's type.
    JuryTests jury_tests;
    Strings notes;         ///< What was passed over or cannot be honoured, for whoever runs a solution to know.
    Strings setter_notes;  ///< The same of variants and validators, which only matters to whoever checks those.
    Strings faults;        ///< What is wrong with it, though a solution can be judged all the same.

    /// Why its cases may not be all that it should have. A run on them then proves less than it seems to.
    std::string missing_cases;
    std::vector<MissingProgram> missing_programs;

    bool is_scored() const { return root.scoring.has_value(); }
    bool is_package() const { return origin.layout == Layout::icpc; }
    bool lacks_interactor() const { return task.type == TaskType::interactive && !programs.interactor; }
    /// In any other problem a lone CR is data, as it is to its judge.
    LineEnds line_ends() const { return origin.layout == Layout::loose ? LineEnds::any : LineEnds::lf_or_crlf; }
    /// Forgets the missing programs that it has by now. A way to compare may take the place of a checker.
    void drop_supplied_programs(bool has_comparison) {
        std::erase_if(missing_programs, [&](const MissingProgram& missing) {
            if (missing.kind == MissingProgram::grader) return !programs.graders.empty();
            const bool has_checker = has_comparison || !programs.checkers.empty();
            return programs.interactor || (missing.kind == MissingProgram::checker && has_checker);
        });
    }
    /// Stored ones, or a recipe for some.
    bool has_cases() const { return !root.cases.empty() || !root.groups.empty(); }
    /// In corpus order.
    std::vector<const Case*> cases() const { return cases_in(root, order); }
};

}  // namespace judge
