#pragma once

#include <string>
#include <vector>

#include "model/problem.h"
#include "sandbox/process/program_runner.h"
#include "toolchain/program.h"

namespace judge {

/// Puts into the role's working folder what the next run is to find there: the program's own files, over them the
/// case's `files`, and the input under each of `names`. They are copies, since a program may well write to what it
/// finds. Returns their size.
Bytes fill_working_folder(ProgramRunner& runner, Role role, const Program& program, const fs::path& files,
                          const std::vector<NamedFiles>& names = {}, const std::string& input = {});

/// Makes an interpreter start the copy in the working folder, where the case's files lie beside it and may be imported.
void start_from_working_folder(const Program& program, const fs::path& scratch, Command& command);

}  // namespace judge
