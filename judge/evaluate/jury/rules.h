#pragma once

#include <string>
#include <string_view>

#include "evaluate/verdict_rules.h"
#include "model/problem.h"
#include "model/score.h"

namespace judge {

/// What a checker, interactor or validator did.
struct JuryReply {
    std::string name;  ///< As in "the checker check.cpp".
    Convention convention;
    Outcome outcome;
    Limits limits;
    std::string feedback = {};  ///< What it wrote into the feedback folder.
    Credit credit = {};         ///< The score in that folder. It is NaN for a file with no number in it.
    bool has_next_pass = false;
    bool gives_percent = false;  ///< testlib's points are hundredths of what the case is worth.
    bool is_interactor = false;
    bool is_in_package = false;
    bool is_function = false;  ///< It was called as check(), so its convention does not count.
};

constexpr const char* kPythonCrash = "Traceback (most recent call last)";

/// The exit status that means yes.
int accepting_status(Convention convention);

/// Whether it means yes, or may come with a score.
bool may_accept(Convention convention, int status);

/// AC or WA with the checker's or interactor's own words, or JE. `printed` is the start of a checker's stdout.
Ruling rule_on_check(const JuryReply& reply, std::string_view printed = {});

/// What a score grader made of a group. `printed` is its stdout.
Grade rule_on_grading(const JuryReply& reply, std::string_view printed);

/// Rules on a .ctd script as rule_on_validation() does on a program.
Ruling rule_on_checktestdata(const JuryReply& reply);

/// AC for a valid input, WA for an invalid one, JE if the validator crashed or ran past a limit.
/// An AC has a hint if the validator did not say so as a package's must.
Ruling rule_on_validation(const JuryReply& reply);

}  // namespace judge
