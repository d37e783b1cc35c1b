#pragma once

#include <cstddef>
#include <filesystem>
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

    /// The job has added a file to the user's own.
    virtual void wrote(const std::filesystem::path& /*file*/) {}
};

}  // namespace judge
