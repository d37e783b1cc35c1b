#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "input/token_lines.h"

namespace judge::input {

/// Is called between the steps of inference, and throws to end it.
using Checkpoint = std::function<void()>;

/// Several inputs as one text. Each has an empty line after it, which stands for one that it may have lost.
struct Samples {
    Samples(const std::vector<std::string_view>& inputs, Checkpoint between_steps);
    Samples(const Samples&) = delete;
    Samples& operator=(const Samples&) = delete;

    /// From `first` to before `last`, without that empty line.
    struct Lines {
        std::size_t first;
        std::size_t last;
    };

    bool are_read_whole() const { return chosen.empty(); }

    Checkpoint checkpoint;
    std::vector<Lines> each;
    std::string text;
    TokenLines lines{text};
    /// If there are too many lines to weigh each for every shape, those that stand for the rest, in order.
    std::vector<Offset> chosen;
};

}  // namespace judge::input
