#pragma once

#include "cli/console.h"
#include "cli/options.h"
#include "evaluate/workshop.h"

namespace judge {

/// What a command sets up before it can build and run programs.
class Bench {
public:
    explicit Bench(const Options& options);

    Console& console() { return console_; }
    const Workshop& workshop() const { return workshop_; }

private:
    Console console_;
    Toolchain toolchain_;
    Workers workers_;
    Workshop workshop_{toolchain_, workers_, console_};
};

}  // namespace judge
