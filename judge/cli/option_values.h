// Each turns what was typed after `option` into a value, or throws an Error that says what would be right.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/options.h"
#include "model/report.h"

namespace judge {

double number_between(std::string_view option, const std::string& text, double least, double most,
                      std::string_view unit);
std::size_t whole_number_between(std::string_view option, const std::string& text, std::size_t least, std::size_t most);
double tolerance_from(const std::string& text);

/// The place of `text` among `choices`.
std::size_t choice_among(std::string_view option, const std::string& text, const std::vector<std::string>& choices);

Shard shard_from(const std::string& text);

}  // namespace judge
