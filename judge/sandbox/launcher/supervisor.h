#pragma once

#include <map>
#include <string>
#include <utility>

#include "base/descriptor.h"
#include "sandbox/launcher/attribute_calls.h"
#include "sandbox/launcher/held_call.h"
#include "sandbox/launcher/storage.h"

namespace judge::launcher {

/// Stands in for read-only mounts and private places where there are no namespaces, by answering the calls that the
/// filter holds. A file's attributes may be changed in the scratch folder only, tmpfile() gets a file there, and
/// shm_open() and sem_open() get memfds.
///
/// A program could change a path after it has been read here, but that takes an attacker.
class Supervisor {
public:
    /// With a closed `listener` it has nothing to do.
    Supervisor(Descriptor listener, const char* scratch) : listener_(std::move(listener)), scratch_(scratch) {}

    /// This descriptor is readable while a call is held.
    int listener() const { return listener_.get(); }
    /// Answers one held call. Returns false if there was none.
    bool answer_next();

    /// Names the first thing, if any, that the program asked for and only full containment would have given it.
    const std::string& refused() const { return refused_; }
    void add_to(Storage& storage) const;
    void clear();

private:
    int check_attribute_change(const HeldCall& call, const AttributeCall& kind) const;
    void answer_open(const HeldCall& call, int path_argument);
    Descriptor open_shared(const std::string& path, int flags);
    void answer_link(const HeldCall& call, int from_argument, int to_argument);
    void answer_unlink(const HeldCall& call, int path_argument);

    Descriptor listener_;
    std::string scratch_;
    std::map<std::string, Descriptor> shared_;  ///< The keys are paths in /dev/shm.
    std::string refused_;
};

}  // namespace judge::launcher
