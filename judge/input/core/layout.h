#pragma once

#include <string_view>
#include <vector>

#include "input/core/format.h"

namespace judge::input {

/// A line of a format that has more than spaces and a comment.
struct WrittenLine {
    std::string_view indent;
    std::string_view text;
    std::size_t number;
};

/// The scopes, fields and moments. Every token is an integer so far, and counts still hold names.
Format parse_layout(const std::vector<WrittenLine>& lines);

}  // namespace judge::input
