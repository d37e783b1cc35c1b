#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sandbox/process/sandbox.h"
#include "source/language.h"

namespace judge {

/// A language's compiler or interpreter, as installed.
struct Tool {
    fs::path path;                  ///< The real one, not a version manager's shim.
    std::string identity;           ///< Changes when the tool does.
    std::vector<fs::path> folders;  ///< What it reads while it runs, which may be single files too.
};

/// As a shell would find it.
std::optional<fs::path> find_on_path(const std::string& name);

/// The folders in an environment variable such as PATH, made absolute.
std::vector<fs::path> folders_in_variable(const std::string& name);

/// What the programs in a folder are installed with: /opt/ruby for /opt/ruby/bin, but never all of the home folder.
fs::path installation_around(const fs::path& folder);

/// Nothing if none of the language's tools is installed.
std::optional<Tool> find_tool(const Language& language);

/// The user's environment, with messages in plain English so that they can be recognised.
Strings build_environment(const Strings& left_out = {});

/// Runs one of the user's own tools in `folder`, and returns its stdout. An Error, which starts with `on_failure`,
/// if it fails.
std::string ask_tool(const Strings& command_line, const fs::path& folder, std::string_view on_failure);

}  // namespace judge
