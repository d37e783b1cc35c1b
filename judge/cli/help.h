#pragma once

#include <string>
#include <vector>

#include <CLI/App.hpp>

namespace judge {

/// What is said of judge or of one command, by `--help` and by the manual page alike. The parser's own layout is not
/// used, since it differs from one version of CLI11 to the next.
struct Help {
    struct Row {
        std::string term;  ///< As in "-t,--time-limit S".
        std::string text;
    };
    struct Section {
        std::string title;
        std::vector<Row> rows;
    };

    std::string summary;
    std::string usage;
    std::vector<Section> sections = {};
    std::string notes = {};  ///< A paragraph is one line, and an indented line is an example.
};

Help help_of(const CLI::App& command);

/// What the help calls the option's value, as in "S" or "full|basic|off". Empty for a flag.
std::string value_name(const CLI::Option& option);

bool is_repeated_operand(const CLI::Option& option);

/// Only an example can be wider than `width`.
std::string as_text(const Help& help, std::size_t width);

}  // namespace judge
