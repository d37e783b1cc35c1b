// What a program must be able to read besides its own file.
#pragma once

#include <string>
#include <vector>

#include "base/error.h"

namespace judge {

/// Returns the folders on PATH, with the libraries that their programs have beside them.
std::vector<fs::path> programs_on_path();

/// Returns a program that a shell would find under this name and the installation that it belongs to, as /opt/ruby is
/// for /opt/ruby/bin/ruby.
std::vector<fs::path> installation_of(const std::string& name);

}  // namespace judge
