#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "model/comparison.h"
#include "model/expectation.h"
#include "model/limits.h"

namespace judge {

/// What a group of cases has in common.
struct CaseSettings {
    Comparison comparison;
    std::vector<std::string> solution_arguments;
    std::vector<std::string> checker_arguments;
    /// By the validator's name; those under "" are for every validator.
    std::map<std::string, std::vector<std::string>> validator_arguments;
    fs::path files;  ///< A folder whose contents the solution and the validators find in theirs. May be empty.
};

/// Paths are strings here: an fs::path is several times the size, and a corpus may have 10^5 cases.
struct Case {
    std::string name;
    std::string input;
    std::string answer;  ///< Empty if there is none.
    std::shared_ptr<const CaseSettings> settings;
    std::string description = {};
};

/// An output that the checker must accept, or reject.
struct CheckerTest {
    Case given;
    std::string output;
    bool valid = false;
};

/// How a checker, interactor or validator is called, and what its exit status means.
enum class Convention { icpc, testlib, cms };

/// A checker, interactor or validator.
struct JuryFile {
    fs::path path;
    std::optional<Convention> convention = {};  ///< Left out, the source tells.
};

/// A solution that must end in a known way.
struct Variant {
    std::string name;  ///< As in "wrong_answer/ace_as_eleven.cpp".
    fs::path source;
    std::vector<Expectation> expectations;
    std::string language = {};  ///< Where the package names one,
    std::string entry = {};     ///< and the file or class to start.
};

/// The files that a solution reads and writes. An empty name stands for the standard stream.
struct NamedFiles {
    std::string input;
    std::string output;

    bool operator==(const NamedFiles&) const = default;
};

/// Where a package's generated cases go, as the start of their names.
constexpr const char* kGeneratedGroup = "secret/generated";
constexpr const char* kPlanFile = "generators/plan.yaml";

/// How a package relates its time limit to the times of its variants.
struct TimeRule {
    bool inferred = false;       ///< The package names no limit.
    double above_passing = 2;    ///< The limit is at least this multiple of the slowest run that must be in time,
    double below_failing = 1.5;  ///< and what must time out takes at least this multiple of the limit.
    Duration step = std::chrono::seconds(1);
};

struct Problem {
    std::string name;
    fs::path folder;           ///< The package, or the folder of loose cases.
    bool is_package = false;   ///< Whether cases lie under data/, with their order and settings.
    bool is_unpacked = false;  ///< `folder` is a copy, where nothing that is written would reach the user.
    std::string title;
    std::string url;                          ///< Of its page.
    std::vector<std::string> site_languages;  ///< Those that the site there takes, if not all.
    std::vector<Case> cases;
    std::size_t promised_cases = 0;  ///< How many there should be, where the problem says so.
    Limits limits;
    std::optional<Bytes> source_limit;
    std::optional<NamedFiles> named_files;  ///< Where the problem does not say, the solution's source does.
    std::map<std::string, std::string> constants;
    std::optional<TimeRule> time_rule;
    Limits jury_limits{.cpu = std::chrono::seconds(10), .memory = mebibytes(2048)};

    std::vector<JuryFile> checkers;  ///< All must accept. With none, outputs are compared with answers.
    std::optional<JuryFile> interactor;
    bool needs_interactor = false;  ///< It is known to be interactive, though none may have come with it.
    std::vector<JuryFile> validators;

    fs::path reference;  ///< Empty if there is none.
    std::vector<Variant> variants;

    std::vector<Case> invalid_inputs;  ///< Some validator must refuse each.
    std::vector<CheckerTest> checker_tests;

    /// Set if the package has a plan for generated cases, which are then not yet among `cases`.
    std::shared_ptr<const CaseSettings> generated_settings;

    /// What was passed over or cannot be honoured, for the user to know.
    std::vector<std::string> notes;
    /// Keeps the folders in being that its files were unpacked or generated into.
    std::vector<std::shared_ptr<const void>> holds;
};

}  // namespace judge
