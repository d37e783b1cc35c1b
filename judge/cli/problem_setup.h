#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.h"
#include "evaluate/job_context.h"
#include "evaluate/jury.h"
#include "package/lookup.h"

namespace judge {

/// The absolute path of a program that the user named. `role` is for the Error if there is none.
fs::path existing_program(const std::string& given, std::string_view role);

/// Puts the command line's limits, comparison and jury in place of the problem's own.
void apply_options(const JudgingOptions& options, Problem& problem);

/// The problems named, or those at hand if none is.
std::vector<Problem> named_problems(const JobContext& context, const Options& options);

/// A problem with the cases that were asked for, all of them generated, and its jury built.
struct Docket {
    Problem problem;
    Jury jury;
};

/// Finds the cases that the command line names, or those that go with `solution`.
Docket prepare_docket(const JobContext& context, const Options& options, const fs::path& solution);

/// A command line as it can be pasted into a shell: `words`, and the options that bear on verdicts.
std::string repeatable(std::vector<std::string> words, const Options& options);

/// An Error for a problem in a zip or in the installed kit, where a change would be lost or is not the user's to make.
void require_writable(const Problem& problem);

/// Is the same for the shards of one job, on whichever machines and in whichever folders they run.
std::string job_hash(const JobContext& context, const Options& options, std::span<const Problem> problems,
                     const std::vector<fs::path>& programs);

/// Its cases, their folders, its jury and its settings.
std::set<fs::path> files_that_define(const Problem& problem);

}  // namespace judge
