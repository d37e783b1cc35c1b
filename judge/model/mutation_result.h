#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.h"

namespace judge {

/// One small change to a source.
struct Mutation {
    std::size_t offset;
    std::string before;
    std::string after;     ///< For a dropped statement, the language's empty one.
    std::size_t line = 0;  ///< From 1.
    bool drops_statement = false;

    std::string applied_to(std::string_view source) const {
        return std::string(source).replace(offset, before.size(), after);
    }
};

enum class MutantStatus {
    not_compiled,
    unreached,  ///< No input runs the statement that it changes, so it was not built.
    caught,
    survived,     ///< It passes the corpus, and no input was found on which it differs.
    hole,         ///< It passes the corpus, and fails on a valid input.
    judge_error,  ///< The jury broke on it, so nothing is known.
};

struct Mutant {
    Mutation mutation;
    MutantStatus status = MutantStatus::not_compiled;
    std::optional<Counterexample> proof = {};  ///< Of a hole.
    std::string fault = {};                    ///< Of a judge error: on which case, and what happened.
    std::size_t unreached_from = 0;            ///< Of an unreached one: the offset of its statement.
};

struct MutationResult {
    fs::path reference;
    std::string source;  ///< Its text.
    std::size_t case_count = 0;
    std::vector<Mutant> mutants = {};
    std::size_t new_inputs = 0;    ///< Survivors could be tried on this many new inputs.
    std::size_t fewest_tried = 0;  ///< Each survivor was tried on at least this many before its time ran out.

    std::size_t count(MutantStatus status) const;
    /// The holes, grouped by the input that exposes them.
    std::vector<std::vector<const Mutant*>> holes_by_input() const;
};

}  // namespace judge
