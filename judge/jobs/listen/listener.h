#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/units.h"

namespace judge {

constexpr Bytes kLargestPost = mebibytes(16);

/// An HTTP server on loopback that takes JSON from a browser extension, and nothing from a web page.
class Listener {
public:
    struct Handlers {
        /// An Error becomes the reply. Calls never overlap.
        std::function<void(const std::string& body)> take;
        std::function<void(const std::string& reason)> report_refusal;
    };

    /// Serves on the first of the ports that is free, until it is destroyed. Port 0 is any.
    Listener(const std::vector<int>& ports, Handlers handlers);
    ~Listener();

    int port() const { return port_; }

private:
    class Server;

    Handlers handlers_;
    std::mutex mutex_;
    int port_ = -1;
    std::vector<std::unique_ptr<Server>> servers_;
};

}  // namespace judge
