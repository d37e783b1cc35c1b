#pragma once

#include <optional>

#include "base/config_value.h"
#include "base/units.h"

namespace judge {

constexpr const char* kDomjudgeFile = "domjudge-problem.ini";

/// What DOMjudge adds to a package or to loose cases. Either part may be missing.
struct DomjudgeFiles {
    ConfigValue ini;
    std::optional<Duration> time_limit;  ///< From that, or from .timelimit.

    /// An Error if it names a checker or interactor that only the server has.
    void refuse_special_programs() const;
};

DomjudgeFiles read_domjudge(const fs::path& folder);

}  // namespace judge
