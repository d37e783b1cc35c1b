#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_stream.h"
#include "model/result.h"

namespace judge {

/// Keeps the last lines of a dialogue, and can pass all of it on as a package's .interaction file has it:
/// "<" before the judge's lines and ">" before the solution's.
class Transcript {
public:
    explicit Transcript(Sink whole = {}) : whole_(std::move(whole)) {}

    void add(bool from_solution, std::string_view bytes);

    /// Ends the last line if it is open, and returns the last lines.
    std::vector<DialogueLine> finish();

private:
    static constexpr std::size_t kLinesKept = 8;
    static constexpr std::size_t kBytesKept = 200;

    DialogueLine& line(std::size_t number) { return lines_[number % kLinesKept]; }

    Sink whole_;
    std::string unsent_;
    std::array<DialogueLine, kLinesKept> lines_;
    std::size_t count_ = 0;
    bool line_is_open_ = false;
};

}  // namespace judge
