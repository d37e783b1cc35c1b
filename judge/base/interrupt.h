#pragma once

#include <exception>

#include "base/units.h"

namespace judge {

/// Unwinds the stack after Ctrl-C or a request to end, so that programs are stopped and temporary files removed.
struct Interrupted : std::exception {
    explicit Interrupted(int number) : signal(number) {}
    int signal;
};

/// Turns SIGINT, SIGTERM, SIGHUP and SIGQUIT into Interrupted, and a closed pipe into a failed write.
void watch_for_interrupts();

void throw_if_interrupted();

/// Ends early with Interrupted.
void sleep_for(Duration time);

/// While one of these lives, its thread goes on after an interrupt: to save what would otherwise be lost.
class InterruptsDeferred {
public:
    InterruptsDeferred();
    InterruptsDeferred(const InterruptsDeferred&) = delete;
    InterruptsDeferred& operator=(const InterruptsDeferred&) = delete;
    ~InterruptsDeferred();
};

/// Becomes readable at an interrupt and stays so; every long wait polls it. -1 while nothing watches.
int interrupt_descriptor();

/// How often the harness went on after being suspended (Ctrl-Z). Wall times that span a change mean nothing.
int times_resumed();

}  // namespace judge
