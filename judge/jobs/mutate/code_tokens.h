#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// As code_only(), for Python. With `fills_strings`, a string becomes a row of quotes in one line.
std::string python_code_only(std::string_view source, bool fills_strings = false);

/// Names, numbers and operators, of code that has no comments or literals left.
std::vector<std::string_view> code_tokens(std::string_view code);

}  // namespace judge
