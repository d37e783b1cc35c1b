#pragma once

#include <optional>
#include <string_view>

#include "evaluate/tasks/task.h"

namespace judge {

/// The message of a case that is wrong only by a prompt starts with this.
constexpr std::string_view kOnlyPrompt = "only a prompt is wrong: ";

/// Runs a solution that asks for its input again, without its prompts. Returns what to say if that output is accepted.
std::optional<Ruling> blame_prompt(const CaseRun& run);

}  // namespace judge
