#pragma once

#include <optional>
#include <string>

#include "jobs/stress/input_tester.h"
#include "jobs/stress/inputs/layout_choice.h"

namespace judge {

/// The reference knows the true format. So where it behaves as it does on no sample, a guessed input is likely to be
/// illegal. Any number of workers may use this at once.
class ReferenceProbe {
public:
    /// The samples have their answers.
    ReferenceProbe(InputTester tester, Worker& worker, const std::vector<TextCase>& samples);

    /// An input is accepted if the reference reads to its last token and no further, and then ends well.
    LayoutReply reply_to(Worker& worker, const std::string& input) const;
    /// Says what speaks against a case that has its answer, if anything does.
    std::optional<std::string> objection_to(Worker& worker, const TextCase& text_case) const;

private:
    /// How far the reference reads.
    enum class Depth { before_last_token, last_token, one_token_more, beyond };
    Depth depth_of(Worker& worker, const std::string& input) const;

    InputTester tester_;
    Depth least_depth_ = Depth::last_token;
    Depth most_depth_ = Depth::last_token;
    bool has_odd_answer_ = false;
};

}  // namespace judge
