#pragma once

#include <optional>
#include <string_view>

#include "evaluate/verdict_rules.h"
#include "toolchain/program.h"

namespace judge {

/// The message of a case that is wrong only by a prompt starts with this.
constexpr std::string_view kOnlyPrompt = "only a prompt is wrong: ";

/// What a solution's code shows of its prompts.
struct Prompts {
    bool are_given_to_input = false;  ///< It calls Python's input() with one.
    Strings printed = {};
};

Prompts prompts_of(const Program& solution);

struct CaseRun;

/// Runs a solution that asks for its input again, without its prompts. Returns what to say if that output is accepted.
std::optional<Ruling> blame_prompt(const CaseRun& run);

}  // namespace judge
