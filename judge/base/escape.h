#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/text.h"

namespace judge {

/// Valid UTF-8 that a terminal, JSON or XML takes as plain text on one line. Control bytes, invisible and
/// direction-changing characters and whatever is not UTF-8 are spelled out, as in \x1b and \u202e.
std::string printable(std::string_view bytes);

/// The same, keeping line breaks and tabs.
std::string printable_lines(std::string_view bytes);

/// How many terminal columns printable text takes.
std::size_t width_of(std::string_view text);

/// Printable text cut to at most `columns`, with "..." where the end or the start was left off.
std::string keep_start(std::string_view text, std::size_t columns);
std::string keep_end(std::string_view text, std::size_t columns);

/// A word as it must be typed for a shell to pass it on unchanged. It is printable too.
std::string shell_quoted(std::string_view word);

/// Several words, each as shell_quoted() spells it.
std::string shell_words(const Strings& words);

/// Spells a path so that no command takes it for an option.
inline std::string as_operand(const std::string& path) {
    return path.starts_with('-') ? "./" + path : path;
}

/// The words that give an option its value, also one that looks like an option itself.
inline Strings option_with_value(const std::string& option, const std::string& value) {
    return value.starts_with('-') && value != "-" ? Strings{option + '=' + value} : Strings{option, value};
}

}  // namespace judge
