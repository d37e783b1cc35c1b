#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace judge {

/// What a line of code is to the system headers below it.
struct OpeningLine {
    enum Kind {
        include,
        macro,            ///< #define or #undef.
        optimize,         ///< The pragma of that name,
        target,           ///< and of that.
        using_namespace,  ///< The one statement that may be made twice, and often stands among includes.
        no_effect,
        opens_condition,
        turns_condition,
        closes_condition,
        other,
    };

    Kind kind = other;
    std::string text = {};     ///< Spelt the same however the directive's name was spaced.
    std::string subject = {};  ///< The header or macro.
    Strings names = {};        ///< All that follow the directive's own.
    bool is_quoted = false;
    Strings places = {};  ///< Of an include: where it stands, as FILE:LINE, and what included that file.
};

/// `code` is the text of a CodeLine.
OpeningLine classify_line(std::string_view code);

}  // namespace judge
