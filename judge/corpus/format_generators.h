#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "input/generator.h"

namespace judge {

/// A format in the place of a generator: it is called with a seed and then any words, as a program would be. Any number
/// of threads may use it.
class FormatGenerators {
public:
    explicit FormatGenerators(input::FormatFile file) : file_(std::move(file)) {}

    const input::FormatFile& file() const { return file_; }
    const input::Generator& with_words(const Strings& words) const;
    std::string make(const Strings& arguments) const;

private:
    input::FormatFile file_;
    mutable std::mutex mutex_;
    mutable std::map<Strings, input::Generator> by_words_;
};

}  // namespace judge
