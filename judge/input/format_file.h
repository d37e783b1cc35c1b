#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/error.h"
#include "base/text.h"
#include "input/core/reader.h"

namespace judge::input {

using judge::operator+;

inline bool is_format_file(const fs::path& path) {
    return to_lower(path.extension().string()) == ".format";
}

/// A format with its text. Copies share the parsed form, so what is read by one stays valid while any lives.
class FormatFile {
public:
    /// `name` is for messages. A fault in the text is an Error with its line.
    FormatFile(std::string name, std::string text, Strings narrowings = {});

    /// With more words of the form NAME=LOW..HIGH.
    FormatFile narrowed(const Strings& words) const;

    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }
    const Format& format() const { return *format_; }

    /// Why the input does not fit, or nothing.
    std::optional<std::string> misfit_of(std::string input, ReadOptions options = {}) const;
    /// Nothing if it does not fit.
    std::optional<ParsedInput> parse(std::string input, ReadOptions options = {}) const;

    /// As in "input.format:7".
    std::string place_of(const Source& rule) const;

private:
    std::string name_;
    std::string text_;
    Strings narrowings_;
    std::shared_ptr<const Format> format_;
};

}  // namespace judge::input
