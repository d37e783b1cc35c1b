#pragma once

#include <functional>
#include <string>

namespace judge {

struct Oracle {
    std::function<bool(const std::string&)> still_fails;
    /// Whether it also refuses every invalid input. If not, only candidates are put to it in which all counts are
    /// true and which keep the first input's regularities, such as sorted lists.
    bool validates = false;
    std::function<bool()> has_time = [] { return true; };
};

/// Reduces a failing text without being told its format. `text` is always the smallest so far, also when an
/// exception passes through. False if time ran out first.
bool shrink(std::string& text, const Oracle& oracle);

}  // namespace judge
