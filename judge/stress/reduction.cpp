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

bool reduce(const InputTester& tester, Worker& worker, const Evaluator& solution, Duration budget,
            Counterexample& example, const std::function<void()>& on_candidate) {
    const Clock::time_point start = Clock::now();
    const auto still_fails = [&](const std::string& candidate) {
        on_candidate();
        TextCase text_case{candidate};
        if (tester.refusal(worker, candidate) || tester.answer(worker, text_case)) return false;
        CaseResult result = tester.judge(worker, solution, text_case);
        if (!is_same_failure(example.result, result)) return false;
        // An input that only just times out would not do so next time.
        if (result.verdict == Verdict::TLE && tester.judge(worker, solution, text_case).verdict != Verdict::TLE)
            return false;
        example = {std::move(text_case), std::move(result)};
        return true;
    };
    std::string text = example.text_case.input;
    return shrink(text, {still_fails, tester.validates(), [&] { return since(start) < budget; }});
}

}  // namespace judge
