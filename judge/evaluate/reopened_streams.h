#pragma once

#include <vector>

#include "model/observer.h"
#include "model/problem.h"
#include "toolchain/program.h"

namespace judge {

/// Many templates call freopen() under `#ifdef LOCAL`.
struct ReopenedStream {
    int descriptor;
    std::string path;
    bool is_guarded;  ///< The source names the path again, as it would to see whether the file is there.
};

/// Whether a file's name is left in the built program, and was not only in code that its flags leave out.
bool names_file(const Program& program, const std::string& name);

/// Less those that the problem demands.
std::vector<ReopenedStream> streams_reopened_by(const Program& program, const Task& task);

/// Adds the names for stdin, and tells the user of a path that cannot be served.
void add_reopened_input(const std::vector<ReopenedStream>& streams, std::vector<NamedFiles>& names, Observer& observer);

/// Has the names for stdout and stderr lead back to those streams.
void link_reopened_outputs(const std::vector<ReopenedStream>& streams, const fs::path& working_folder);

/// For a failure of a build that is meant for a judge. Empty if no stream can be the cause.
std::string hint_on_reopening(const std::vector<ReopenedStream>& streams, const std::vector<NamedFiles>& served);

}  // namespace judge
