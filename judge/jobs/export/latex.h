#pragma once

#include <string>
#include <string_view>

namespace judge {

/// A statement for the legacy format, which takes no Markdown. It reads CommonMark with GitHub's tables, and passes
/// $formulas$ and $$formulas$$ on as they are.
std::string latex_from_markdown(std::string_view markdown, const std::string& title);

/// The command that opens a statement.
std::string latex_problem_name(const std::string& title);

}  // namespace judge
