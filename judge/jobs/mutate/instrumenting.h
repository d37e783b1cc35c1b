#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/units.h"
#include "jobs/mutate/statements.h"
#include "source/language.h"

namespace judge {

/// Of an input, and of its output.
constexpr Bytes kLargestScreened = kibibytes(256);

/// The source, with a probe before each of these statements. When the n-th is first started, the program writes
/// "\1n\2" to stderr.
std::string with_probes(std::string_view source, Syntax syntax, const Outline& outline,
                        const std::vector<const Statement*>& probed);

/// C or C++ that behaves as the n-th of several mutants if JUDGE_MUTANT is n, from 1, and else as the reference.
struct SwitchedSource {
    std::string text;
    std::vector<std::pair<std::size_t, std::size_t>> lines;  ///< The first and last that hold each mutant.
};

/// Each change must lie in a statement that can be copied.
SwitchedSource with_switches(std::string_view source, const Outline& outline, const std::vector<Mutation>& mutations);

/// C or C++ that can be screened, as those above can.
std::string with_runtime(std::string source, std::size_t probes = 0);

/// A probe or a switch cannot run while compiling, so this has ordinary functions and constants in the place of
/// constexpr ones. All offsets stay the same. It fails to compile where the language asks for a constant.
std::string without_constexpr(std::string_view source);

}  // namespace judge
