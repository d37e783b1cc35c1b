#pragma once

#include <string_view>
#include <vector>

#include "model/observer.h"
#include "model/problem.h"
#include "source/file_names.h"
#include "toolchain/program.h"

namespace judge {

/// The files that a program uses in place of the standard streams.
struct ProgramFiles {
    /// These are the files that the problem demands, or else those that the program names.
    std::vector<NamedFiles> named;
    /// The streams that it reopens as other files than the problem demands.
    std::vector<ReopenedStream> reopened;

    bool names(const std::string& path) const;
};

ProgramFiles files_used_by(const Program& program, const Task& task);

/// Whether a file's name is left in the built program, and was not only in code that its flags leave out.
bool names_file(const Program& program, const std::string& name);

/// A local build gets its input under each name that it reopens stdin as. A path that cannot be served gets a note.
void add_reopened_input(ProgramFiles& files, Observer& observer);

/// Has the names for stdout and stderr lead back to those streams.
void link_reopened_outputs(const std::vector<ReopenedStream>& streams, const fs::path& working_folder);

/// Puts a copy of the input into `scratch` under each name. Returns their size.
Bytes provide_named_inputs(const std::vector<NamedFiles>& names, const std::string& input, const fs::path& scratch);

/// The pair whose output the program has written, or null. A link does not count, as it might lead to the answer.
/// Nor does an empty file if `has_printed`: a template may open one and never use it.
const NamedFiles* named_files_used(const std::vector<NamedFiles>& names, const fs::path& scratch, bool has_printed);

}  // namespace judge
