#pragma once

#include <string>
#include <string_view>

#include "evaluate/verdict_rules.h"
#include "model/problem.h"

namespace judge {

/// What a checker, interactor or validator did.
struct JuryReply {
    std::string name;  ///< As in "the checker check.cpp".
    Convention convention;
    Outcome outcome;
    Limits limits;
    std::string feedback = {};  ///< What it wrote into the feedback folder.
};

/// The exit status that means yes.
int accepting_status(Convention convention);

/// AC or WA with the checker's or interactor's own words, or JE. `printed` is the start of a checker's stdout.
Ruling rule_on_check(const JuryReply& reply, std::string_view printed = {});

/// AC for a valid input, WA for an invalid one, JE if the validator crashed or ran past a limit.
/// An AC has a hint if the validator did not say so as a package's must.
Ruling rule_on_validation(const JuryReply& reply);

}  // namespace judge
