#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "sandbox/launcher/attribute_calls.h"
#include "sandbox/launcher/held_call.h"
#include "sandbox/launcher/storage.h"

namespace judge::launcher {

/// These make System V objects, which would outlive the run where there are no private places.
inline constexpr std::array kSystemVCalls{SCMP_SYS(shmget), SCMP_SYS(semget), SCMP_SYS(msgget)};

/// Stands in for read-only mounts and private places where there are no namespaces, by answering the calls that the
/// filter holds. A file's attributes may be changed in the program's own folders only, tmpfile() gets a file in the
/// scratch folder, and shm_open() and sem_open() get memfds.
class StandIns {
public:
    /// The scratch folder comes first. Without Landlock the real /tmp and /dev/shm can be written to, and are used.
    StandIns(const std::vector<std::string>& own_folders, bool has_landlock)
        : own_folders_(own_folders), has_landlock_(has_landlock) {}

    void answer(HeldCall& call);

    /// Names the first thing, if any, that the program asked for and only full containment would have given it.
    const std::string& refused() const { return refused_; }
    void add_to(Storage& storage) const;
    void clear();

private:
    int check_attribute_change(const HeldCall& call, const AttributeCall& kind) const;
    void answer_open(HeldCall& call, int path_argument);
    Descriptor open_shared(const std::string& path, int flags);
    void answer_link(HeldCall& call, int from_argument, int to_argument);
    void answer_unlink(HeldCall& call, int path_argument);

    const std::vector<std::string>& own_folders_;
    bool has_landlock_;
    std::map<std::string, Descriptor> shared_;  ///< The keys are paths in /dev/shm.
    std::string refused_;
};

}  // namespace judge::launcher
