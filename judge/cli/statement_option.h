#pragma once

#include <optional>
#include <string>

#include <CLI/App.hpp>

#include "base/files.h"

namespace judge {

void add_statement_option(CLI::App& command, std::string& statement);

/// Turns `--statement -` into a file, which lasts at least as long as this does.
class PastedStatement {
public:
    /// What is pasted at a terminal is kept in `folder`, where later commands find it.
    PastedStatement(std::string& statement, const fs::path& folder);

    bool is_temporary() const { return spare_.has_value(); }

private:
    std::optional<TemporaryFolder> spare_;
};

}  // namespace judge
