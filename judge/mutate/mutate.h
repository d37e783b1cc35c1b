#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mutate/mutation.h"
#include "stress/search.h"

namespace judge {

enum class MutantStatus {
    uncounted,  ///< It does not compile.
    caught,
    survived,  ///< And no input was found on which it differs.
    hole,      ///< It passes the corpus, and fails on a valid input.
};

struct Mutant {
    Mutation mutation;
    MutantStatus status = MutantStatus::uncounted;
    std::optional<Counterexample> proof = {};  ///< Of a hole. Several may share one input.
};

struct MutationOptions {
    fs::path generator;  ///< In place of the problem's own.
    std::uint32_t seed;
    Duration search_time;  ///< For each survivor.
};

struct MutationReport {
    std::string source;  ///< The reference's text.
    std::vector<Mutant> mutants = {};
    std::size_t questions = 0;     ///< That there were to try survivors on,
    std::size_t fewest_tried = 0;  ///< and that each was, before its time ran out.
};

/// Tests the corpus by making small changes to a copy of the reference. The reference itself must pass.
MutationReport mutate(const JobContext& context, const Problem& problem, const Jury& jury,
                      const MutationOptions& options);

}  // namespace judge
