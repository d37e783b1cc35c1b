#pragma once

#include <string>

#include "model/problem.h"
#include "prepare/overrides.h"
#include "store/cache.h"

namespace judge {

// The files that `judge stress` and `judge shrink` leave. `output` is what -o names, and may be empty. Those functions
// that write return the path of the input.

/// Fails now, rather than after a long search, if `output` cannot be written or would replace something else.
void check_output_path(const fs::path& output, const fs::path& given_input);

/// Only this one replaces files, and only those that `output` names.
fs::path keep_case(const TextCase& text_case, const fs::path& output);

/// For an input that is no counterexample, but broke one of the other programs.
fs::path keep_input_only(const std::string& input, const fs::path& output);

/// The input before it was shrunk goes beside the `shrunk` one, under a name that is not taken for a case.
fs::path keep_original(const std::string& input, const fs::path& shrunk);

/// Whether `judge test` would judge the case at `path` as `problem`, which is no package, does under these `settings`.
bool is_tested_alike(const fs::path& path, const Problem& problem, const CaseSettings& settings,
                     const Overrides& overrides, Cache& cache);

}  // namespace judge
