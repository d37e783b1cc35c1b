#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "base/error.h"
#include "base/text.h"
#include "base/units.h"
#include "model/comparison.h"
#include "model/scoring.h"

namespace judge {

/// A validator that is run by a ValidatorCall finds the input under this name too, as it does with task-maker.
constexpr const char* kValidatedFile = "tm_validation_file";

/// One run of an input validator, where the problem spells each out.
struct ValidatorCall {
    fs::path validator = {};
    Strings arguments = {};
    Strings environment = {};

    bool operator==(const ValidatorCall&) const = default;
};

/// The rules that a case is run and judged by. Most cases share them with their group.
struct CaseSettings {
    Comparison comparison = {};
    Strings solution_arguments = {};
    Strings checker_arguments = {};
    /// By the validator's name; those under "" are for every validator.
    std::map<std::string, Strings> validator_arguments = {};
    /// This folder, if any, is copied into the working folder of the solution and the validators.
    fs::path files = {};
    Strings testlib_options = {};             ///< These tell a testlib validator or checker the testset and the group.
    std::string only_checker = {};            ///< This names the one checker that judges. If it is empty, all do.
    std::optional<Duration> time_limit = {};  ///< This replaces the problem's time limit.
    std::optional<Bytes> memory_limit = {};   ///< This replaces the problem's memory limit.

    bool gives_percent = false;  ///< A testlib checker's points are hundredths of what the case is worth.
    std::map<std::string, Strings> answer_validator_arguments = {};
    /// If this is set, the problem's own validators run only as it says.
    std::optional<std::vector<ValidatorCall>> validator_calls = {};

    /// What validators are told has no part in a solution's run.
    CaseSettings without_validation() const;
    bool operator==(const CaseSettings&) const = default;
};
using SharedSettings = std::shared_ptr<const CaseSettings>;

/// Paths are strings here: an fs::path is several times the size, and a corpus may have 10^5 cases.
struct Case {
    std::string name;
    std::string input;
    std::string answer;  ///< Empty if there is none.
    SharedSettings settings;
    std::string description = {};
    /// A search has found it. It comes after the other cases, and with no answer a run passes if it ends well.
    bool is_counterexample = false;
};

/// A node in a problem's tree of cases. Loose cases all lie in the root.
struct Group {
    std::string name = {};  ///< Whole, as in "secret/small". Empty for the root.
    SharedSettings settings = std::make_shared<const CaseSettings>();  ///< With all that it inherits.
    std::vector<Case> cases = {};
    std::vector<Group> groups = {};
    /// The root has it if the problem is scored. The cases of a group without it count as those of the group above.
    std::optional<Scoring> scoring = {};
};

/// How the names of cases are sorted: "10" before "2", or after it.
enum class CaseOrder { by_bytes, natural };

/// The cases in a group and below it.
std::vector<const Case*> cases_in(const Group& group, CaseOrder order);

/// Changes the settings of a group and of all that is in it. Cases that shared their group's still do.
void change_settings(Group& group, const std::function<void(CaseSettings&)>& change);

/// Null if there is no such group.
template <typename GroupOrConst>
GroupOrConst* find_group(GroupOrConst& root, std::string_view name) {
    GroupOrConst* found = root.name == name ? &root : nullptr;
    for (auto inner = root.groups.begin(); found == nullptr && inner != root.groups.end(); ++inner)
        found = find_group(*inner, name);
    return found;
}

/// A case that is held in memory, while it is searched for or shrunk.
struct TextCase {
    std::string input;
    std::string answer = {};
    bool has_answer = true;
};

constexpr Bytes kLargestTextCase = mebibytes(64);

}  // namespace judge
