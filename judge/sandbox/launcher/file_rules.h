#pragma once

#include <sys/types.h>

#include <span>
#include <string>
#include <vector>

#include "base/descriptor.h"

namespace judge::launcher {

/// Returns the version of Landlock that this kernel has, or 0 for none.
int landlock_abi();

/// From this version on, Landlock says which Unix sockets may be reached by their paths.
constexpr int kFirstAbiWithSocketPaths = 9;

/// Makes the Landlock ruleset for each run: write in the program's own folders, read what the order lists, nothing
/// else.
class FileRules {
public:
    FileRules(int abi, const std::vector<std::string>& own_folders);

    /// Lets programs write in a private folder. The user's own sockets may be mounted back below it, and stay out of
    /// reach.
    void allow_writing(const char* folder);

    /// Makes a run's ruleset. It lets `input` be opened again too, since programs read /dev/stdin. On failure the
    /// result is closed, and errno is set.
    Descriptor ruleset(std::span<char* const> readable, int input);
    void allow_terminal(const Descriptor& ruleset, int terminal) const;

    /// Does most of the work for the next ruleset, which is best done while a program runs.
    void prepare();

private:
    struct Rule {
        Descriptor target;
        unsigned long long access;
        std::string file;  ///< This is the target's path, and is empty for a folder.
        ino_t inode;

        /// Whether another file has its path now, as when an editor saves a script while the harness watches it.
        bool is_replaced() const;
    };

    static void add(std::vector<Rule>& rules, const char* path, unsigned long long access);

    int abi_;
    Descriptor next_;
    std::vector<Rule> writable_;
    // Opening these for each run would cost more than all the rest of containment, and they seldom change.
    std::vector<std::string> readable_paths_;
    std::vector<Rule> readable_;
};

/// Puts the calling thread under the ruleset for good. It is safe between vfork and exec.
bool enforce(int ruleset);

}  // namespace judge::launcher
