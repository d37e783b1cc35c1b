#pragma once

#include <string>
#include <vector>

#include "base/config_value.h"
#include "model/problem.h"

namespace judge {

/// What problem.yaml says. Real packages mix the versions' keys, so those of both are taken.
struct Metadata {
    bool legacy = true;
    bool interactive = false;
    bool scoring = false;
    bool wants_custom_checker = false;
    bool wants_default_checker = false;

    Limits limits;
    TimeRule time_rule;
    Limits jury_limits = Problem().jury_limits;

    std::optional<Bytes> source_limit;
    std::string title;  ///< In English if there are several.
    std::string url;
    std::map<std::string, std::string> constants;
    ConfigValue checker_arguments;  ///< Legacy `validator_flags`, which come before any group's.
};

/// A kind of problem that cannot be judged is an Error.
Metadata read_metadata(const ConfigValue& file);

}  // namespace judge
