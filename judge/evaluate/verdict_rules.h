#pragma once

#include <optional>
#include <string>

#include "model/limits.h"
#include "model/problem.h"
#include "model/verdict.h"
#include "process/dialogue.h"

namespace judge {

// Pure functions from what was observed to what it means.

struct Ruling {
    Verdict verdict = Verdict::AC;
    std::string message = {};
    std::string hint = {};
};

/// The verdict that follows from how a run ended; nothing if it ended well and within its limits.
/// `refused_memory` says that it crashed on a failed allocation.
std::optional<Ruling> rule_on_run(const Outcome& outcome, const Limits& limits, bool refused_memory);

/// AC if there is no difference.
Ruling rule_on_comparison(const std::optional<Difference>& difference, const Comparison& rules);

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

/// AC or WA with the checker's or interactor's own words, or JE.
Ruling rule_on_check(const JuryReply& reply);

/// The same for a CMS checker, which prints a score: only the full one is AC.
Ruling rule_on_score(const JuryReply& reply, std::string_view printed);

/// AC for a valid input, WA for an invalid one, JE if the validator crashed or ran past a limit.
Ruling rule_on_validation(const JuryReply& reply);

/// `of_solution` and `of_interactor` are the rulings on each side alone.
Ruling rule_on_dialogue(const DialogueOutcome& dialogue, const std::optional<Ruling>& of_solution,
                        const Ruling& of_interactor);

}  // namespace judge
