#pragma once

#include <string>

#include "model/observer.h"
#include "model/problem.h"

namespace judge {

// The problem.yaml of an exported package. Whatever is left out or changed gets a note.

/// `languages` are those of its statements.
std::string current_problem_yaml(const Problem& problem, const Strings& languages, Observer& observer);
std::string legacy_problem_yaml(const Problem& problem, const Strings& checker_arguments, Observer& observer);

/// In that language if the problem has one in it.
std::string title_of(const Problem& problem, const std::string& language = "en");

}  // namespace judge
