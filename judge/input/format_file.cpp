#include "input/format_file.h"

#include <utility>

namespace judge::input {

FormatFile::FormatFile(std::string name, std::string text, Strings narrowings)
    : name_(std::move(name)), text_(std::move(text)), narrowings_(std::move(narrowings)) {
    try {
        format_ = std::make_shared<const Format>(parse_format(text_, narrowings_));
    } catch (const FormatFault& fault) {
        throw Error("{}: {}", place_of({"", fault.line}), fault.what());
    }
}

FormatFile FormatFile::narrowed(const Strings& words) const {
    return words.empty() ? *this : FormatFile(name_, text_, narrowings_ + words);
}

std::optional<std::string> FormatFile::misfit_of(std::string input, ReadOptions options) const {
    ParsedInput parsed(*format_, std::move(input));
    return misfit_in_reading(parsed, options);
}

std::optional<ParsedInput> FormatFile::parse(std::string input, ReadOptions options) const {
    ParsedInput parsed(*format_, std::move(input));
    return misfit_in_reading(parsed, options) ? std::nullopt : std::optional(std::move(parsed));
}

std::string FormatFile::place_of(const Source& rule) const {
    return rule.line == 0 ? joined(Strings{name_} + narrowings_, " ") : fmt::format("{}:{}", name_, rule.line);
}

}  // namespace judge::input
