#pragma once

#include <functional>
#include <optional>

#include "base/byte_stream.h"
#include "base/error.h"
#include "base/text.h"
#include "sandbox/launcher/protocol.h"

namespace judge {

/// These sinks get all that a program prints, as it comes. Either may be empty.
struct CopiedStreams {
    Sink output = {};
    Sink errors = {};
};

/// Says what manages a program's memory. All but `plain` reserve far more address space than they use.
enum class Runtime { plain, with_own_heap, sanitized };

/// What it takes for a started runtime to run a command; see sandbox/servers/serving.h.
struct Servable {
    /// This argument names the script, class or archive, whose files never change. It is empty if no server can run it.
    std::string argument = {};
    std::string name = {};  ///< The user knows the program by this.
    /// For a JVM, this returns the folder of the server's classes, which it builds if need be and if it can.
    std::function<std::optional<fs::path>()> jvm_server = {};

    bool is_python() const { return !argument.empty() && !jvm_server; }
};

/// What to run. No shell is involved: the first argument is the executable's absolute path.
struct Command {
    Strings arguments;
    Strings environment = {};  ///< Each is NAME=value. TMPDIR is added, and names the scratch folder.
    Strings readable = {"/"};  ///< The scratch folder and the input are always readable too.
    std::string folder = {};   ///< It starts here, or in the scratch folder if this is empty.
    Bytes provided = {};  ///< This much was put into the scratch folder for it, and does not count against its limit.
    Runtime runtime = Runtime::plain;
    CopiedStreams copied = {};
    bool may_write_files = true;
    bool fixed_addresses = false;  ///< Its memory is laid out alike in every run, as it always is under sanitizers.
    bool has_terminal = false;     ///< Its stdout is a pseudo-terminal, so that it prints each line at once.
    bool joins_streams = false;    ///< Its stderr is its stdout, which keeps the two in order.
    Duration longest_stall = {};   ///< If set, it is ended as idle once it has used no CPU time for so long.
    Servable servable = {};
};

using launcher::Ending;

/// How a run ended and what it used.
struct Outcome : launcher::Report {
    std::string error_output;  ///< This holds the end of stderr.
    std::string error_start;   ///< This holds the start of stderr, if that no longer fits into `error_output`.
    Bytes printed;             ///< This counts stdout and stderr together.
    /// This names what the machine or containment put in its way, such as a ulimit. If it failed, it is not to blame.
    std::string obstacle;

    bool succeeded() const { return ending == Ending::exited && code == 0; }
};

}  // namespace judge
