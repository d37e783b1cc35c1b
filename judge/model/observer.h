#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace judge {

/// Receives a job's notes and progress. Calls come from any thread.
class Observer {
public:
    virtual ~Observer() = default;

    /// Something that the user should know. Only the first note on a topic is passed on.
    virtual void note(std::string_view topic, const std::string& text) = 0;

    virtual void progress(std::string_view activity, std::size_t done, std::size_t total) = 0;
};

}  // namespace judge
