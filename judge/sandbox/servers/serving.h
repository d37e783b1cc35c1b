// Searches run the same programs thousands of times, and Python and the JVM take far longer to start than such a run
// takes. So a *server*, a runtime that has started already, runs them: fork_server.py or jvm/Server.java. The launcher
// keeps the servers (launcher/servers.h), and evaluate/served_runs.h says what a served run is trusted with.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "sandbox/process/command.h"

namespace judge {

/// A command as a server is to run it.
struct ServedRun {
    std::string program;  ///< This tells the program from all others.
    std::string name;     ///< The user knows it by this.
    launcher::Order order;
    Strings server;    ///< This command starts the server.
    Strings readable;  ///< The server needs these besides what the program does.
};

/// Which of one worker's runs are served, and how that has gone.
class Serving {
public:
    /// Returns nothing if the command is to have an ordinary run.
    std::optional<ServedRun> plan(const Command& command, const launcher::Order& order, int input, bool is_watched);
    void take_report(const ServedRun& run, const launcher::Report& report);
    /// Whether any program has run that a server could run.
    bool has_met_any() const { return !programs_.empty(); }

    /// What has happened since runs began to be served.
    struct Events {
        bool has_served = false;
        bool was_near_limit = false;  ///< A served run takes other amounts of time and memory than an ordinary one.
        std::string refused = {};     ///< A server could not run this program, which from now on has ordinary runs.
    };

    bool is_on = false;
    bool is_given_up = false;
    Events events;

private:
    struct Record {
        std::size_t runs = 0;
        std::size_t wasted = 0;  ///< This counts the runs that cost more than an ordinary one would have.
        bool is_refused = false;
        bool is_warm = false;  ///< Its server has run it before.
        Bytes largest_input;   ///< This is the largest that has had an ordinary run.
    };

    std::map<std::string, Record> programs_;
};

}  // namespace judge
