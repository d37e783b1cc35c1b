#pragma once

#include <optional>
#include <vector>

#include "model/problem.h"

namespace judge {

// An ICPC problem package, of any version. The files icpc_*.cpp each read one part.

constexpr const char* kPlanFile = "generators/plan.yaml";
constexpr const char* kHashesFile = "generators/hashes.sha256";
constexpr const char* kGeneratedGroup = "secret/generated";

bool is_package(const fs::path& folder);

/// If it lies in a kit, it gets the kit's reference and variants too.
Problem read_package(const fs::path& folder);

/// Gives a problem in KIT/testcases/ what KIT/solution/ has for it.
void add_kit_solutions(Problem& problem);

/// Real packages mix the versions' keys, so those of both are taken. A kind that cannot be judged is an Error.
Problem read_problem_yaml(const ConfigValue& file);

/// The testdata.yaml or test_group.yaml of each group that has one, by the group's name.
using GroupFiles = std::map<std::string, ConfigValue>;

/// Adds all that lies under data/, each case with the settings of its groups: those that are stored, else the
/// `described` ones. The checkers and the interactor must be known by now, since they decide what the arguments mean.
void read_data(const GroupFiles& described, Problem& problem);

/// Gives a scoring problem's groups their scoring. Settings that make no sense leave it without, with a fault.
void read_scoring(const GroupFiles& files, Problem& problem);

/// The same by the rules of one version, into `root`. Such settings are an Error.
void read_legacy_scoring(const GroupFiles& files, Problem& problem, Group& root);
void read_current_scoring(const GroupFiles& files, Problem& problem, Group& root);

/// The setting's place among the choices.
std::size_t choice_in(const ConfigValue& setting, const Strings& choices);
double score_in(const ConfigValue& setting);

/// What BAPCtools' recipe would put into data/.
struct GeneratorsYaml {
    fs::path file = {};  ///< Empty if the package has none.
    GroupFiles group_files = {};
    /// How many cases lie directly in each folder under each key, with those that it includes from others.
    std::map<std::string, std::map<std::string, std::size_t>> cases = {};
    std::string fault = {};  ///< Why it cannot be read.
};
GeneratorsYaml read_generators_yaml(Problem& problem);

/// Names the recipe if there is one, and whether it describes more cases than are stored.
void compare_with_generators_yaml(const GeneratorsYaml& recipe, Problem& problem);

/// What lies directly in a folder of a package. What has a name that no judge would look at gets a line in `notes`.
std::vector<fs::path> list_package_folder(const fs::path& folder, Strings& notes);

/// The note for such a file.
std::string note_on_ignored_name(const fs::path& path);

/// DOMjudge's way: a line such as "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT" in a source lists the verdicts that it may
/// end with, and "@EXPECTED_SCORE@: 70" its score. Nothing if there is none. A result that cannot be checked gets a
/// line in `notes`.
std::optional<Expectation> expectation_in_source(const fs::path& source, Strings& notes);

/// The same for a folder that is called after one of DOMjudge's results, such as compiler_error.
std::optional<Expectation> expectation_of_result(const std::string& name);

/// Adds the solutions in `folder`, a package's submissions/ or a kit's solution/variants/PROBLEM/. What is expected
/// of each follows from its subfolder, as that version of the format defines it, and from submissions.yaml.
void read_variants(const fs::path& folder, bool legacy, Problem& problem);

/// What a package's generators/plan.yaml asks for.
Recipe read_plan(const fs::path& package);

}  // namespace judge
