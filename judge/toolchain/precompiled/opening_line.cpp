#include "toolchain/precompiled/opening_line.h"

#include <algorithm>

#include "source/source_files.h"

namespace judge {
namespace {

/// Pragmas for editors and other compilers have no effect, and a system header gives no warnings to turn off.
OpeningLine::Kind kind_of_pragma(const Strings& names) {
    const std::string words = joined(names, " ") + ' ';
    if (words.starts_with("GCC optimize ")) return OpeningLine::optimize;
    if (words.starts_with("GCC target ")) return OpeningLine::target;
    for (const char* start : {"once ", "region ", "endregion ", "comment ", "warning ", "optimize ", "target ",
                              "GCC optimization ", "GCC diagnostic ", "clang diagnostic "}) {
        if (words.starts_with(start)) return OpeningLine::no_effect;
    }
    return OpeningLine::other;
}

OpeningLine include_of(std::string_view argument) {
    const bool is_quoted = argument.starts_with('"');
    if (argument.size() < 3 || (!is_quoted && !argument.starts_with('<')) ||
        argument.find_first_of("\">", 1) != argument.size() - 1)
        return {};
    const std::string header(argument.substr(1, argument.size() - 2));
    return {.kind = OpeningLine::include,
            .text = fmt::format("#include <{}>", header),
            .subject = header,
            .is_quoted = is_quoted};
}

}  // namespace

OpeningLine classify_line(std::string_view code) {
    const std::vector<std::string_view> tokens = names_and_signs(code);
    if (tokens.size() == 4 && tokens[0] == "using" && tokens[1] == "namespace" && tokens[3] == ";")
        return {OpeningLine::using_namespace, fmt::format("using namespace {};", tokens[2])};
    if (tokens.size() < 2 || tokens[0] != "#") return {};

    const std::string_view name = tokens[1];
    const std::string_view argument = trim(code.substr(code.find(name) + name.size()));
    if (name == "include") return include_of(argument);
    OpeningLine line{.text = fmt::format("#{} {}", name, argument)};
    for (const std::string_view token : names_and_signs(argument)) {
        if (is_name_part(token.front()) && !is_digit(token.front())) line.names.emplace_back(token);
    }
    if (!line.names.empty()) line.subject = line.names.front();
    if ((name == "define" || name == "undef") && !line.names.empty()) line.kind = OpeningLine::macro;
    if (name == "pragma") line.kind = kind_of_pragma(line.names);
    if (name == "if" || name == "ifdef" || name == "ifndef") line.kind = OpeningLine::opens_condition;
    if (name == "else" || name.starts_with("elif")) line.kind = OpeningLine::turns_condition;
    if (name == "endif") line.kind = OpeningLine::closes_condition;
    return line;
}

}  // namespace judge
