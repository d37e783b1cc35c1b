#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "toolchain/precompiled/opening_line.h"

namespace judge {

/// The system headers that a source starts with, and the macros, pragmas and conditions that they are read under.
///
/// The compiler reads `header` first and then the source itself, unchanged. The header ends by taking back its own
/// macros and pragmas, so the source sets them anew at its own lines, and its includes find their guards defined.
/// That means what the source alone means as long as no system header sets one of `macros`.
struct Opening {
    std::string header;
    std::set<std::string> macros;  ///< That the lines define, undefine or test.
    /// The places of each include in `header`, by its line there.
    std::map<std::size_t, Strings> places;
    /// Files to be found in the place of system headers, by name. At the end of a function, GCC drops the options of
    /// `#pragma GCC optimize` for all but further functions. The headers that the source skips would have had one, so
    /// these define one in their stead. Without it, "Ofast" would apply to the values of global variables.
    std::map<std::string, std::string> stand_ins;
};

Opening opening_of(const std::vector<OpeningLine>& lines);

/// Whether the text of a header defines or undefines one of `macros`, under any condition.
bool sets_any_of(std::string_view text, const std::set<std::string>& macros);

}  // namespace judge
