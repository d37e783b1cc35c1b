#pragma once

#include <map>

#include "base/text.h"
#include "model/verdict.h"

namespace judge {

/// How text is set for the screen that it goes to.
struct Style {
    bool colour = false;
    std::size_t width = 100;
    bool is_verbose = false;   ///< What a compiler printed is not cut short.
    bool is_terminal = false;  ///< Anywhere else a sentence stays on one line, for programs to search.

    std::string good(std::string_view text) const { return painted("32", text); }
    std::string bad(std::string_view text) const { return painted("1;31", text); }
    std::string doubtful(std::string_view text) const { return painted("33", text); }
    std::string faint(std::string_view text) const { return painted("2", text); }
    std::string bold(std::string_view text) const { return painted("1", text); }
    /// Paints `text` in the colour of `verdict`.
    std::string as(Verdict verdict, std::string_view text) const;

    /// On a terminal, breaks the harness's own sentences between words, and indents what it carries over. A line that
    /// starts with a space quotes a command or somebody else's text, and stays whole.
    std::string prose(std::string_view text, std::size_t indent = 0) const;

private:
    std::string painted(std::string_view code, std::string_view text) const;
};

/// Breaks a printable line, which may be painted, between words. A command in `backquotes` counts as one word. Lines
/// after the first start with `indent` spaces.
Strings broken_between_words(std::string_view line, std::size_t width, std::size_t indent = 0);

/// The columns that printable text takes, which may be painted.
std::size_t painted_width(std::string_view text);

/// Gives parts such as "97 AC" and "903 WA".
Strings tally_parts(const std::map<Verdict, std::size_t>& tally, const Style& style);

/// Printable text, followed by as many spaces as make it `columns` wide.
std::string padded(std::string_view text, std::size_t columns);

/// Rows of printable cells as lines with aligned columns. A column that is empty below its heading is left out.
Strings tabulate(const std::vector<Strings>& rows);

}  // namespace judge
