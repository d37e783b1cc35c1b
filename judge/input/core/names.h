#pragma once

#include <string>
#include <vector>

#include "input/core/format.h"

namespace judge::input {

/// Expressions with their names resolved for one place in the layout.
struct Resolved {
    std::vector<Expression> expressions;
    Id scope;   ///< The expressions have a value in each row of this scope.
    Id moment;  ///< The expressions have their values from this moment on.
};

/// One for each place where all their names have values; there may be none. What is measured or summed up in them
/// becomes a field of the format.
std::vector<Resolved> resolve_everywhere(Format& format, std::vector<Expression> expressions, std::size_t line);

/// For the count of a list or repeat, which may use what has been read before it.
Expression resolve_count(Format& format, const Expression& expression, Id loop);

/// Those that have the name; a FormatFault if there is none.
std::vector<Id> fields_named(const Format& format, const Expression& name, std::size_t line);

/// The field for a token's length or decimals, which is added if it is not there.
Id measure_of(Format& format, Id token, Field::Kind kind, const std::string& name);

}  // namespace judge::input
