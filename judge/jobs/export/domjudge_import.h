#pragma once

#include "jobs/export/export.h"

namespace judge {

/// What DOMjudge 8.3 and 9.0 would silently drop from this export, of all that verdicts depend on. Their import reads
/// the time limit from domjudge-problem.ini only, and of the rest only the name, `validation`, `validator_flags` and
/// the memory and output limits in problem.yaml; 9.0 also reads `type` and output_validator/.
Strings domjudge_warnings(const Problem& problem, PackageFormat format);

}  // namespace judge
