#pragma once

#include <optional>
#include <string_view>

#include "evaluate/jury/rules.h"

namespace judge {

// Kattis and many contests hand out a testing tool for an interactive problem. It is called with the solution's
// command, plays the judge, and tells a person how it went. Nothing else about it is standard.

/// Whether an interactor is Python that starts a program, and does not end as a package's interactor would.
bool looks_like_testing_tool(const fs::path& source);

/// What comes before the solution's command, going by the tool's source: an option and the input, the input alone, or
/// nothing for a tool that reads its stdin. No value if it seems to take no input at all.
std::optional<Strings> input_arguments_for(std::string_view source, const std::string& input);

/// WA, if the tool's words plainly say so.
std::optional<Ruling> rejection_in(std::string_view printed);

/// For a tool whose two streams were joined. Many exit with 0 whatever happened, so that status counts only if their
/// last words raise no doubt.
Ruling rule_on_testing_tool(const JuryReply& reply, bool stopped_solution);

}  // namespace judge
