#pragma once

#include <string>

#include "model/problem.h"

namespace judge {

// The settings files of an exported package, other than problem.yaml. Each is empty if it would say nothing.

/// Arguments as the legacy format has them: in one text. An Error if they would be split in another way.
std::string legacy_flags(const Strings& arguments, const Problem& problem);

/// A test_group.yaml or a case's own file: where `settings` differ from `inherited`.
std::string settings_yaml(const CaseSettings& settings, const CaseSettings& inherited, const std::string& description);

/// A testdata.yaml.
std::string legacy_settings_yaml(const CaseSettings& settings, bool with_checker_arguments, const Problem& problem);

/// The package's own, or what keeps a legacy package's folders meaning what they did.
std::string submissions_yaml(const Problem& problem);

}  // namespace judge
