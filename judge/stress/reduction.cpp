#include "stress/reduction.h"

#include <string>

#include "shrink/shrink.h"

namespace judge {
namespace {

/// One crash must not turn into another, such as that on reading a spoilt input.
bool is_same_failure(const CaseResult& first, const CaseResult& other) {
    const auto kind = [](const CaseResult& result) {
        if (result.verdict != Verdict::RTE) return std::string();
        return result.evidence->diagnosis ? result.evidence->diagnosis->place : result.message;
    };
    return first.verdict == other.verdict && kind(first) == kind(other);
}

}  // namespace

bool reduce(const Examiner& examiner, Worker& worker, const Trial& trial, Duration budget, Counterexample& example) {
    const Clock::time_point start = Clock::now();
    const auto still_fails = [&](const std::string& candidate) {
        examiner.workshop().observer.progress("shrinking: " + describe(Bytes{example.question.input.size()}), 0, 0);
        Question question{candidate};
        if (examiner.refusal(worker, candidate) || examiner.answer(worker, question)) return false;
        CaseResult result = examiner.judge(worker, trial, question);
        if (!is_same_failure(example.result, result)) return false;
        // An input that only just times out would not do so next time.
        if (result.verdict == Verdict::TLE && examiner.judge(worker, trial, question).verdict != Verdict::TLE)
            return false;
        example = {std::move(question), std::move(result)};
        return true;
    };
    std::string text = example.question.input;
    return shrink(text, {still_fails, examiner.validates(), [&] { return since(start) < budget; }});
}

}  // namespace judge
