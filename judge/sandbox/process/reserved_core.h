#pragma once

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

private:
    int number_ = launcher::kAnyCore;
};

}  // namespace judge
