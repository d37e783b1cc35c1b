#pragma once

#include <string>

#include <CLI/App.hpp>

namespace judge {

// Scripts that complete the commands and options of `app`. They ask `judge completion --problems` for problems' names.
std::string bash_completion(const CLI::App& app);
std::string zsh_completion(const CLI::App& app);

/// Whether the operand may be a problem's name, besides a path.
bool takes_problem(const CLI::Option& operand);

}  // namespace judge
