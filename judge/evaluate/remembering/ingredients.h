#pragma once

#include <string>

#include "evaluate/evaluator.h"
#include "store/hashing.h"

namespace judge {

/// Lists all that a result depends on and that is known before the run, as bytes that differ if any of it does. They
/// make its key. What the programs then read is in a ReadLog.
class Ingredients {
public:
    explicit Ingredients(FileHashes& hashes) : hashes_(hashes) {}

    /// Lists this build of the harness, and this machine.
    std::string of_harness(Containment containment) const;

    std::string of_jury_program(const JuryProgram& program) const;
    /// Lists the checkers and the interactor.
    std::string of_jury(const Jury& jury) const;
    /// Lists what the jury is given. A worker's own files are written over and over, so they are hashed each time.
    std::string of_files(Worker& worker, const CaseFiles& files, const CaseSettings& settings) const;

    /// Lists what all runs of one solution have in common.
    std::string of_solution(const PreparedProblem& prepared, const Program& solution,
                            const EvaluatorOptions& options) const;
    /// Lists what a run on this case adds to of_solution().
    std::string of_case(const Case& test) const;

    /// Lists what decides how long a solution takes on the prepared cases, and whether it fails. It leaves out what
    /// only changes the wording of messages.
    std::string of_timing(const PreparedProblem& prepared, const Program& solution) const;

private:
    /// Lists the program and how it is started.
    std::string of_program(const Program& program, const Limits& limits) const;

    FileHashes& hashes_;
};

}  // namespace judge
