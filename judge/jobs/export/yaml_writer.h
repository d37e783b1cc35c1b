#pragma once

#include <string>

#include <yaml-cpp/yaml.h>

#include "base/config_value.h"

namespace judge {

// A YAML::Node keeps no type for a scalar. Here each scalar is a text, unless it was made by unquoted().

/// A number, a truth value or a date, which is written as it is spelled.
YAML::Node unquoted(const std::string& spelling);

enum class Scalars { are_texts, keep_their_types };
YAML::Node node_of(const ConfigValue& setting, Scalars scalars);

/// Texts get quotes where a reader of YAML 1.1 or 1.2 might take them for something else, keys too.
std::string yaml_text(const YAML::Node& document);

}  // namespace judge
