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
enum class Convention { icpc, testlib };

/// A checker, interactor or validator.
struct JurySource {
    fs::path path;
    std::optional<Convention> convention = {};  ///< Left out, the source tells.
};

/// A solution that must end in a known way.
struct Variant {
    std::string name;  ///< As in "wrong_answer/ace_as_eleven.cpp".
    fs::path source;
    std::vector<Expectation> expectations;
};

/// Where a package's generated cases go, as the start of their names.
constexpr const char* kGeneratedGroup = "secret/generated";
constexpr const char* kPlanFile = "generators/plan.yaml";

struct Problem {
    std::string name;
    fs::path folder;          ///< The package, or the folder of loose cases.
    bool is_package = false;  ///< Whether cases lie under data/, with their order and settings.
    std::vector<Case> cases;

    Limits limits;
    Limits jury_limits{.cpu = std::chrono::seconds(10), .memory = mebibytes(2048)};

    std::vector<JurySource> checkers;  ///< All must accept. With none, outputs are compared with answers.
    std::optional<JurySource> interactor;
    std::vector<JurySource> validators;

    fs::path reference;  ///< Empty if there is none.
    std::vector<Variant> variants;

    std::vector<Case> invalid_inputs;  ///< Some validator must refuse each.
    std::vector<CheckerTest> checker_tests;

    /// Set if the package has a plan for generated cases, which are then not yet among `cases`.
    std::shared_ptr<const CaseSettings> generated_settings;

    /// What was passed over or cannot be honoured, for the user to know.
    std::vector<std::string> notes;
};

}  // namespace judge
