#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/text.h"

namespace judge {

/// A compiler's messages, in which "In file included from" names the true places of an include, innermost first, and
/// not its line in `header`. `places` has them by that line.
std::string with_true_includers(std::string_view messages, const std::string& header,
                                const std::map<std::size_t, Strings>& places);

}  // namespace judge
