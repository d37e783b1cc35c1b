#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/mutation_result.h"

namespace judge {

/// A statement with all that is nested in it. A run that never starts it cannot be affected by a change to it.
struct Statement {
    std::size_t begin;
    std::size_t end;
    /// How far a changed copy of it has to go on: to the end of the block if it may declare a name, else to `end`.
    /// 0 if it cannot be copied.
    std::size_t copy_end = 0;
    bool is_in_block = true;  ///< Else it is the whole body of an `if` or a loop.
    bool is_constexpr = false;
};

/// What is known of a source without compiling it. Whatever is unclear is left out, which only costs time.
struct Outline {
    std::vector<Statement> statements;  ///< By their beginning.
    /// Where lines may be added that all statements can use. In C, which has conditions, each place needs them.
    std::vector<std::size_t> places_to_declare;

    /// The innermost statement that the change lies in, or null.
    const Statement* around(const Mutation& mutation) const;
};

Outline outline_of_c(std::string_view source);
Outline outline_of_python(std::string_view source);

}  // namespace judge
