#pragma once

#include <string>
#include <string_view>

namespace judge {

/// A statement for the legacy format, which takes no Markdown. It knows headings, lists, code, emphasis, pictures and
/// $formulas$; tables come out as they were typed.
std::string latex_from_markdown(std::string_view markdown, std::string_view title);

}  // namespace judge
