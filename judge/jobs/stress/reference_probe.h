#pragma once

#include <optional>
#include <string>

#include "jobs/stress/input_tester.h"
#include "jobs/stress/layout_choice.h"

namespace judge {

/// The reference knows the true format. So where it behaves as it does on no sample, a guessed input is likely to be
/// illegal. Any number of workers may use this at once.
class ReferenceProbe {
public:
    /// The samples have their answers.
    ReferenceProbe(const InputTester& tester, Worker& worker, const std::vector<TextCase>& samples);

    /// Accepted if it reads to the last token and no further, and then ends well.
    Reception reception_of(Worker& worker, const std::string& input) const;
    /// What speaks against a case that has its answer, or nothing.
    std::optional<std::string> objection_to(Worker& worker, const TextCase& text_case) const;

private:
    /// How far it reads: 0 not to the last token, 1 to that, 2 on to whatever follows, 3 past that too.
    int depth_of(Worker& worker, const std::string& input) const;

    const InputTester& tester_;
    int least_depth_ = 1;
    int most_depth_ = 1;
    bool has_odd_answer_ = false;
};

}  // namespace judge
