// The runtimes that are kept started, so that each runs one program many times; see sandbox/servers/serving.h. A server
// is a child of the runner, under the same filter and resource limits as any program. There are two kinds:
//
// - One forks for each run, and the fork takes on the Landlock rules of that run.
// - The other runs the program within itself. It is confined and measured as the program would be, and if it ends
//   during a run, that is how the run has ended.
#pragma once

#include <sys/types.h>

#include <list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/descriptor.h"
#include "sandbox/launcher/process_tree.h"
#include "sandbox/launcher/spawn.h"

namespace judge::launcher {

class Servers {
public:
    /// Has the program's server run it, and starts one with `command` if need be. Returns false if that fails.
    bool start_run(const Spawn& request, std::span<char* const> command, std::span<char* const> readable);
    /// Returns the CPU time that the process of the present run had used for earlier runs.
    Duration earlier_cpu() const { return is_serving_ ? servers_.front().cpu : Duration(); }

    /// Returns a socket that is readable once the run has ended, or -1 if none is being served.
    int socket() const { return is_serving_ ? servers_.front().socket.get() : -1; }
    struct RunEnd {
        int status = 0;
        Usage usage = {};
        bool ended_server = false;
    };
    /// Returns nothing if the server has refused the program, or has broken down.
    std::optional<RunEnd> take_end();

    /// Returns the topmost processes of the present run: the runner's children that are no servers, and the process
    /// in which a server runs the program.
    std::vector<pid_t> program_roots() const;
    /// Notes a child that has been reaped, and returns whether it was a server.
    bool note_reaped(pid_t child, int status, const rusage& used);

    /// Whether there are servers, and no process of the last run is left beside them.
    bool are_all_that_is_left() const { return !servers_.empty() && !is_serving_ && program_roots().empty(); }
    /// Kills and reaps the servers, so that their time and memory count for no program.
    void end_all();

private:
    struct Server {
        std::string key;  ///< This holds all that the server was started with.
        bool forks = false;
        Bytes most_memory = {};  ///< A server that runs the program within itself is replaced once it is larger.
        pid_t id = -1;
        Descriptor socket = {};
        std::size_t runs = 0;
        Duration cpu = {};
        RunEnd end = {};  ///< This is set once it has been reaped.
    };

    static bool start(Server& server, const Spawn& request, std::span<char* const> command);
    static void end(Server& server);

    std::list<Server> servers_;  ///< The last one used comes first.
    bool is_serving_ = false;
};

}  // namespace judge::launcher
