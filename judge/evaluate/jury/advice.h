#pragma once

#include <string>

#include "evaluate/jury/rules.h"

namespace judge {

// What to change in a checker, interactor or validator that was written for another convention than it is called by.

/// Advises on a checker or interactor that has broken. The hint may be empty.
Hint advice_on_check(const JuryReply& reply);

/// Advises on a validator that has exited with 0, where 42 means valid.
std::string advice_on_validator(const JuryReply& reply);

/// Advises on a checker that has accepted an output without reading its stdin.
std::string advice_on_unread_output(const std::string& name);

}  // namespace judge
