#pragma once

#include <map>
#include <string>

#include "jobs/export/export.h"
#include "model/problem.h"

namespace judge {

/// The lines on scoring for each group's testdata.yaml or test_group.yaml, by the group's name. In 2025-09, only the
/// folders that are groups there have an entry. Rules that would give other scores in that format are an Error.
std::map<std::string, std::string> scoring_yaml(const Problem& problem, PackageFormat format);

}  // namespace judge
