#pragma once

#include <vector>

#include "package/hand_ins/work_files.h"
#include "source/language.h"

namespace judge {

/// The files of a hand-in that are to be built.
struct ProgramChoice {
    WorkFiles files;
    /// These could each be the one to start, so more than one means that it is unclear. It is empty if that is left to
    /// the toolchain.
    Strings main_files = {};
    std::size_t unused_count = 0;  ///< This counts the files that define main() or that no other imports.
};

/// Leaves out unit tests, and what is a program of its own beside the main one. If the student's code is called by the
/// problem's, `is_whole` is false and no main file is looked for.
ProgramChoice choose_program(WorkFiles files, const std::vector<Language>& languages, bool is_whole);

}  // namespace judge
