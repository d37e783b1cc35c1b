#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "cli/command_context.h"
#include "cli/problem_setup.h"
#include "stress/search.h"

namespace judge {

/// What `judge stress` and `judge shrink` have in common: a solution and a reference that are ready to run, and what
/// becomes of a failing input.
class Hunt {
public:
    explicit Hunt(const Options& options);

    Console& console() { return bench_.console(); }
    const Problem& problem() const { return docket_.problem; }
    const InputTester& tester() const { return tester_; }
    Worker& worker() { return bench_.context().workers.first(); }

    /// Null, with the compiler's messages shown, if the solution does not compile.
    const Evaluator* trial();

    /// Shrinks it, shows it and writes it to a file; the last two also after Ctrl-C.
    void conclude(Counterexample example, Duration shrinking_time);

    /// Returns where it went.
    fs::path keep(const TextCase& text_case, bool with_answer);

private:
    void present(Counterexample& example, std::size_t first_size, std::string_view remark);

    const Options& options_;
    CommandContext bench_;
    fs::path solution_;
    Docket docket_;
    InputTester tester_;
    Build build_;
    std::optional<Evaluator> trial_;
};

/// How long shrinking may take unless the user says.
constexpr Duration kUsualShrinkingTime = std::chrono::seconds(60);

}  // namespace judge
