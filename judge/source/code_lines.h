#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// A line as the preprocessor sees it: joined with those that continue it, without comments, and trimmed.
struct CodeLine {
    std::size_t number;  ///< Of the line in the file where its code starts.
    std::string text;
};

struct CodeLines {
    std::vector<CodeLine> lines;  ///< None is empty.
    bool is_whole = true;
};

/// The first few thousand lines of C-like source. They end early at whatever needs a compiler to be read for sure: a
/// raw string, a trigraph, a lone CR, or a comment that is never closed.
CodeLines leading_code_lines(std::string_view source);

}  // namespace judge
