#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/process/sandbox.h"
#include "source/language.h"
#include "store/cache.h"

namespace judge {

/// A language's compiler or interpreter, as installed.
struct Tool {
    fs::path path;                  ///< This is the real tool, and not a version manager's shim.
    std::string identity;           ///< This changes when the tool does.
    std::vector<fs::path> folders;  ///< The tool reads these while it runs. Some may be single files.
};

/// Finds a program as a shell would.
std::optional<fs::path> find_on_path(const std::string& name);

/// Returns the folders in an environment variable such as PATH, made absolute.
std::vector<fs::path> folders_in_variable(const std::string& name);

/// Returns nothing if none of the language's tools is installed.
std::optional<Tool> find_tool(const Language& language, const Cache& cache);

/// Runs one of the user's own tools in `folder`, and returns its stdout. If it fails, this throws an Error that starts
/// with `on_failure`.
std::string ask_tool(const Strings& command_line, const fs::path& folder, std::string_view on_failure);

}  // namespace judge
