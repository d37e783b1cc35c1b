#pragma once

#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "evaluate/job_context.h"
#include "jobs/mutate/statements.h"
#include "model/problem.h"

namespace judge {

/// Builds changed copies of the reference. Any number of workers may use it at once.
class MutantBuilder {
public:
    /// A program leaves the cache with its last owner, as hundreds of them would push the user's own programs out.
    using Built = std::shared_ptr<const Program>;

    MutantBuilder(const JobContext& context, const Problem& problem, fs::path reference);

    /// Returns null if the text does not compile.
    Built build(const std::string& text, std::string* diagnostics = nullptr) const;

    /// A program that holds one change among others.
    struct Switched {
        Built program;
        std::size_t number;  ///< JUDGE_MUTANT chooses the change by this number.
    };
    /// A change that has to be built alone gets nothing. `outline` is that of `source`, which is in C or C++.
    std::vector<std::optional<Switched>> build_together(std::string_view source, const Outline& outline,
                                                        const std::vector<Mutation>& mutations) const;

    /// Whether the reference is in C or C++.
    bool is_c() const { return language_.reads_in_place && language_.syntax == Syntax::c_like; }
    const fs::path& reference() const { return reference_; }
    Syntax syntax() const { return language_.syntax; }

private:
    const JobContext& context_;
    const Problem& problem_;
    fs::path reference_;
    const Language& language_;
    std::set<fs::path> neighbours_;
};

}  // namespace judge
