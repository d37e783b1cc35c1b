#pragma once

#include <optional>
#include <string>

#include "sandbox/process/command.h"

namespace judge {

/// Passes a program's two streams on to the harness's own.
class PassedStreams {
public:
    /// With `keeps_output`, stdout is remembered too.
    explicit PassedStreams(bool keeps_output) : output_(keeps_output ? std::optional("") : std::nullopt) {}

    /// Whether stdout and stderr lead to one place, such as the terminal.
    static bool are_one();

    CopiedStreams sinks();
    /// So that what the harness says next starts a line.
    void end_line();
    /// Nothing if it was not asked for, or is too large for a case.
    const std::optional<std::string>& output() const { return output_; }

private:
    void pass(int descriptor, std::string_view bytes);

    std::optional<std::string> output_;
    bool are_one_ = are_one();
    bool line_is_open_ = false;
};

}  // namespace judge
