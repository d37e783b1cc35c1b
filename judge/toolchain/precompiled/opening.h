#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace judge {

/// The system headers that a source starts with, and the macros, pragmas and conditions that they are read under.
///
/// The compiler reads `header` first and then the source itself, unchanged. The header ends by taking back its own
/// macros and pragmas, so the source sets them anew at its own lines, and its includes find their guards defined.
/// That means what the source alone means as long as no system header sets one of `macros`.
struct Opening {
    std::string header;
    std::set<std::string, std::less<>> macros;  ///< The names that its lines define, undefine or test.
    /// For each include that the source itself has, its FILE:LINE there, by its line in `header`.
    std::map<std::size_t, std::string> places;
    /// Files to be found in the place of system headers, by name. The umbrella has no guard, and to read its hundred
    /// headers again only to skip them takes a tenth of a compilation, so its stand-in leaves that out.
    ///
    /// At the end of a function, GCC drops the options of
    /// `#pragma GCC optimize` for all but further functions. The headers that the source skips would have had one, so
    /// these define one in their stead. Without it, "Ofast" would apply to the values of global variables.
    std::map<std::string, std::string> stand_ins;
};

/// The lines that a source starts with, up to the last system header that is worth precompiling. Nothing if other code
/// comes first. A local header is never among them, so it cannot go stale: its own leading lines take its place.
///
/// `folders` are searched for headers before the compiler's own. `umbrella` includes the whole standard library.
std::optional<Opening> opening_of(const fs::path& source, const std::vector<fs::path>& folders,
                                  const std::string& umbrella);

}  // namespace judge
