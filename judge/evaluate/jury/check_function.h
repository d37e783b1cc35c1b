#pragma once

#include <string>

#include "model/problem.h"
#include "toolchain/program.h"

// A Python checker may be one function, check(input, output, answer). Only running it tells that from a program with a
// helper of that name, so kit/load_checker.py starts every checker that has the name.

namespace judge {

constexpr const char* kAdviceOnCheckFunction = "`judge test --help` shows a checker of three lines";

/// The feedback folder has this file if the function was called. It has then ended as an ICPC package's checker does.
constexpr const char* kFunctionMark = "called-as-function";

/// Advises on a WA that has come of comparing an output with the answer. It is empty where no checker is likely to
/// help.
std::string advice_on_other_answers(const Problem& problem, const Case& test, const fs::path& solution,
                                    const Difference& difference);

bool may_be_check_function(const Program& checker);

/// Returns the checker's command with the loader in it. `files` are the input, the answer and the feedback folder.
Command with_function_loader(Command command, const Program& checker, const Strings& files);

/// Returns a Python checker's source as a judge of ICPC packages can run it.
std::string as_standalone_checker(std::string source);

}  // namespace judge
