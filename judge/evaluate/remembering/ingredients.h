#pragma once

#include <string>

#include "evaluate/evaluator.h"
#include "evaluate/remembering/file_hashes.h"

namespace judge {

/// Lists all that a result depends on, as bytes that differ if any of it does. They make its key.
class Ingredients {
public:
    explicit Ingredients(FileHashes& hashes) : hashes_(hashes) {}

    /// This build of the harness, on this machine.
    std::string of_harness(Containment containment) const;

    std::string of_jury_program(const JuryProgram& program) const;
    /// Its checkers and its interactor.
    std::string of_jury(const Jury& jury) const;
    /// What the jury is given. A worker's own files are written over and over, so they are hashed each time.
    std::string of_files(Worker& worker, const CaseFiles& files, const CaseSettings& settings) const;

    /// What all runs of one solution have in common,
    std::string of_solution(const PreparedProblem& prepared, const Program& solution,
                            const EvaluatorOptions& options) const;
    /// and what is particular to each.
    std::string of_case(const PreparedProblem& prepared, const Case& test) const;

private:
    std::string of_program(const Program& program, const Limits& limits) const;

    FileHashes& hashes_;
};

}  // namespace judge
