// A Python script that is to run many times gets a fork server: an interpreter that has started and has imported the
// script's libraries (fork_server.py). It is a child of the runner, under the same filter and resource limits as any
// program, and each of its forks takes on the Landlock rules of its own run.
//
//     runner:  the working folder and the arguments, with the three streams and the ruleset
//     server:  (when that fork has ended) its wait status, CPU time and peak memory
#pragma once

#include <sys/types.h>

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "sandbox/launcher/process_tree.h"
#include "sandbox/launcher/spawn.h"

namespace judge::launcher {

class ForkServers {
public:
    /// Has the script's server run it, and starts a server if need be. Returns false if that fails.
    bool start_run(const Spawn& request);

    /// Returns a socket that is readable once the run has ended, or -1 if no fork is running.
    int socket() const { return is_serving_ ? servers_.front().socket.get() : -1; }
    struct RunEnd {
        int status;
        Usage usage;
    };
    /// Returns nothing if the server has broken down.
    std::optional<RunEnd> take_end();

    /// Returns the topmost processes of the present run: the runner's children that are no servers, and any fork.
    std::vector<pid_t> program_roots() const;
    /// Forgets a child that has been reaped, and returns whether it was a server.
    bool forget(pid_t child);

    /// Whether there are servers, and no process of the last run is left beside them.
    bool are_all_that_is_left() const { return !servers_.empty() && !is_serving_ && program_roots().empty(); }
    /// Kills and reaps the servers, so that their time and memory count for no program.
    void end_all();

private:
    struct Server {
        std::string key;  ///< This holds all that the server was started with.
        pid_t id = -1;
        Descriptor socket = {};
        std::size_t runs = 0;
    };

    static bool start(Server& server, const Spawn& request);
    static void end(Server& server);

    std::list<Server> servers_;  ///< The last one used comes first.
    bool is_serving_ = false;
};

}  // namespace judge::launcher
