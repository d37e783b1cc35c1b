#pragma once

#include <map>
#include <string>

#include "jobs/export/export.h"
#include "model/observer.h"
#include "model/problem.h"

namespace judge {

/// Writes the problem's statements, and the files that they use, into the `package`. Returns their languages.
Strings export_statements(const Problem& problem, PackageFormat format, const fs::path& package, Observer& observer);

// These write the problem.yaml of an exported package. Whatever is left out or changed gets a note.

/// `languages` are those of its statements.
std::string current_problem_yaml(const Problem& problem, const Strings& languages, Observer& observer);
std::string legacy_problem_yaml(const Problem& problem, const Strings& checker_arguments, Observer& observer);

/// The title is in that language, if the problem has one in it.
std::string title_of(const Problem& problem, const std::string& language = "en");

// These write the other settings files of an exported package. Each is empty if it would say nothing.

/// The legacy format has all arguments in one text. It is an Error if they would be split in another way.
std::string legacy_flags(const Strings& arguments, const Problem& problem);

/// A test_group.yaml or a case's own file says where `settings` differ from `inherited`.
std::string settings_yaml(const CaseSettings& settings, const CaseSettings& inherited, const std::string& description);

/// Writes a testdata.yaml.
std::string legacy_settings_yaml(const CaseSettings& settings, bool with_checker_arguments, const Problem& problem);

/// Takes the package's own file, or else writes one that keeps a legacy package's folders meaning what they did.
std::string submissions_yaml(const Problem& problem);

/// Gives the lines on scoring for each testdata.yaml or test_group.yaml, by the group's name. In 2025-09, only the
/// folders that are groups there have an entry. Rules that would give other scores in that format are an Error.
std::map<std::string, std::string> scoring_yaml(const Problem& problem, PackageFormat format);

/// Says what DOMjudge 8.3 and 9.0 would silently drop, of all that verdicts depend on. Their import reads
/// the time limit from domjudge-problem.ini only, and of the rest only the name, `validation`, `validator_flags` and
/// the memory and output limits in problem.yaml; 9.0 also reads `type` and output_validator/.
Strings domjudge_warnings(const Problem& problem, PackageFormat format);

}  // namespace judge
