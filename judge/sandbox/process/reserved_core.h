#pragma once

#include <optional>

#include "sandbox/launcher/protocol.h"

namespace judge {

/// A core to keep programs on. A core is reserved twice only when all are taken.
class ReservedCore {
public:
    ReservedCore();
    ReservedCore(const ReservedCore&) = delete;
    ReservedCore& operator=(const ReservedCore&) = delete;
    ~ReservedCore();

    int number() const { return number_; }
    /// Returns the cores that the thread had when it reserved this one.
    const cpu_set_t& allowed() const { return allowed_; }
    std::optional<int> unreserved_other() const;

private:
    cpu_set_t allowed_{};
    int number_ = launcher::kAnyCore;
};

}  // namespace judge
