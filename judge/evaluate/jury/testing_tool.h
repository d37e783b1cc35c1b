#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "evaluate/jury/rules.h"
#include "source/code.h"

// Kattis and many contests hand out a testing tool for an interactive problem. It is called with the solution's
// command, plays the judge, and tells a person how it went. Nothing else about it is standard, and many exit with 0
// whatever happened. So only the user can say how one accepts, with `tool_accepts`.

namespace judge {

constexpr const char* kAdviceOnToolAccepts =
    "many tools exit with 0 when they reject, too. Pass --tool-accepts TEXT with what this one prints only when it "
    "accepts, or --tool-accepts '' to trust its exit status";
constexpr const char* kToolAcceptsSetting = "tool_accepts: TEXT";

/// Whether an interactor is Python that starts a program, and does not end as a package's interactor would.
bool looks_like_testing_tool(const fs::path& source);

/// How a tool is given a case.
struct ToolInput {
    enum Way { unknown, standard_input, operand, option };

    Way way = unknown;
    std::string option_name = {};

    /// What comes before the solution's command.
    Strings arguments_for(const std::string& input) const;
};

ToolInput input_of_tool(const std::vector<Code>& files);

/// Returns the last line that a tool printed, made fit for a message.
std::string last_words_of(const Outcome& tool);

/// `reply` is of a tool whose two streams were joined. `has_accepted` says whether it printed the text of
/// `tool_accepts`, and is nothing if that is not set.
Ruling rule_on_testing_tool(const JuryReply& reply, std::optional<bool> has_accepted);

}  // namespace judge
