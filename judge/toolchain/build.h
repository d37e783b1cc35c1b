#pragma once

#include <map>
#include <optional>

#include "base/text.h"
#include "model/known_judges.h"
#include "store/reads.h"
#include "toolchain/program.h"

namespace judge {

/// Keeps a program that is somebody else's, a hand-in or a package's submission, from what is not meant for it.
struct Confinement {
    std::vector<fs::path> shown = {};  ///< Its build may read these, wherever they lie.
    std::vector<fs::path> hidden =
        {};  ///< These are the folders of the problem and of the class, with no link in their paths.
};

struct BuildRequest {
    fs::path source;  ///< Absolute: a source file, a folder of them, or an executable.
    BuildMode mode = {};
    std::vector<fs::path> include_folders = {};

    KnownJudge known_judge = kSomeJudge;
    Strings extra_flags = {};
    bool alone = false;  ///< It is built without the user's own include path, as on a judge.

    std::optional<Confinement> confinement = {};
    bool has_neighbours = true;   ///< False if the files beside it belong to others, and are not to be imported.
    bool is_one_of_many = false;  ///< It is built beside others, as variants are.

    // What a package may add:
    Limits limits = kCompileLimits;
    std::string language = {};
    std::string entry = {};                             ///< The file or class to start.
    fs::path included = {};                             ///< Its include/ folder.
    std::map<std::string, std::string> constants = {};  ///< They go into included files and the package's own programs.
    bool is_legacy = false;        ///< That version of the format has other rules for which included file is a driver.
    bool is_problems_own = false;  ///< It came with the problem, in whatever format.
    bool is_packages_own = false;  ///< Files in its folder whose names a package may not have do not count.
    bool has_working_files = false;  ///< It finds its own files and the included ones in its working folder.
    bool may_have_scripts = false;

    /// If there are graders, the source is a function, and is built with the first that is in its language.
    std::vector<fs::path> graders = {};
    std::string task_name = {};          ///< A grader may import the solution under it.
    std::string solution_name = {};      ///< The key of that name, which says where the grader expects the solution.
    bool may_be_whole_program = false;   ///< If it looks like one, or has no grader, it is built without.
    bool grader_calls_any_name = false;  ///< Its source does not show which functions it calls.
};

struct Build {
    std::optional<Program> program = {};
    std::string diagnostics = {};  ///< Why there is no program.
    bool unsupported = false;  ///< Its language is unknown or not installed, or its main file is unclear: no verdict.
    Reads reads = {};          ///< What the compiler read.
};

}  // namespace judge
