#pragma once

#include <optional>
#include <string>

#include "jobs/listen/companion.h"

namespace judge {

struct ListenRequest {
    std::optional<int> port;  ///< With none, it takes the first free one that the extension posts to. Port 0 is any.
    std::string solution_template;
};

struct ReceivedProblem {
    PostedProblem posted;
    SavedProblem saved;
    std::size_t place_in_batch;  ///< It counts from 1.
};

/// Listening has no end, so its results go here. Calls come from any thread.
class ListenObserver {
public:
    virtual ~ListenObserver() = default;
    virtual void listening(int port) = 0;
    virtual void received(const ReceivedProblem& problem) = 0;
    virtual void refused(const std::string& reason) = 0;
};

/// Takes problems from a browser extension, and nothing from a web page, and saves each below the working folder. It
/// serves on loopback until it is interrupted.
[[noreturn]] void listen_for_problems(const ListenRequest& request, ListenObserver& observer);

}  // namespace judge
