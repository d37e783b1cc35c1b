#include "jobs/stress/same_failure.h"

#include <set>
#include <utility>

#include "jobs/stress/inputs/inferred_format.h"
#include "jobs/stress/stopwatch.h"
#include "source/source_files.h"

namespace judge {
namespace {

constexpr int kClearMarginInTenths = 5;

/// What a stack trace says of a crash, whatever the values: the exceptions' names, and the lines that name `file`.
std::string traits_of_crash(std::string_view error_output, const std::string& file) {
    std::set<std::string> traits;
    for (const std::string_view line : split(error_output, '\n')) {
        if (contains(line, file)) traits.emplace(line);
        const Code words(std::string(line), Syntax::plain);
        for (const std::string_view name : words.names()) {
            if (name.ends_with("Error") || name.ends_with("Exception")) traits.emplace(name);
        }
    }
    // The start of a long trace is cut off anywhere.
    return error_output.size() > 1500 ? std::string(last_line(error_output).substr(0, 10)) : joined(traits, "\n");
}

/// One crash must not turn into another, such as that on reading a spoilt input. With no reference or validator to
/// refuse such an input, the `solution`'s own words must bear that out.
bool is_same_failure(const CaseResult& first, const CaseResult& other, const InputTester& tester,
                     const Program& solution) {
    const auto kind = [&](const CaseResult& result) {
        if (result.verdict != Verdict::RTE) return std::string();
        if (result.evidence->diagnosis) return result.evidence->diagnosis->place;
        if (tester.has_reference() || tester.validates()) return result.message;
        return result.message + traits_of_crash(result.evidence->error_output, solution.source.filename());
    };
    return first.verdict == other.verdict && kind(first) == kind(other);
}

}  // namespace

bool SolutionUnderTest::may_be_another_answer(const CaseResult& result) const {
    if (stated == nullptr || stated->several_answers.empty() || result.verdict != Verdict::WA) return false;
    if (!result.evidence || !result.evidence->difference) return true;
    // Whether there is an answer at all is no matter of choice.
    const auto says_whether = [&](const Excerpt& first) {
        return first.line == 1 && std::ranges::count(stated->verdict_words, to_lower(trim(first.text))) > 0;
    };
    return !says_whether(result.evidence->difference->expected) && !says_whether(result.evidence->difference->got);
}

SameFailure::SameFailure(const SolutionUnderTest& subject, Worker& worker, const Counterexample& first)
    : subject_(subject), worker_(worker), first_(first.result) {
    if (!first_.exceeds_a_limit()) {
        check_servers(worker, tester_.context().observer, [&] {
            TextCase again{first.text_case.input};
            return failure_on(again).has_value();
        });
        return;
    }
    margin_in_tenths_ = kClearMarginInTenths;
    while (margin_in_tenths_ > 0 && !fails_with_limit_raised(margin_in_tenths_, first.text_case)) --margin_in_tenths_;
    reference_exceeded_ = excess_of_reference(first.text_case).has_value();
}

std::function<bool()> SameFailure::trial_of(Counterexample& candidate) const {
    return [this, &candidate] {
        candidate.text_case = {std::move(candidate.text_case.input)};
        std::optional<CaseResult> result = failure_on(candidate.text_case);
        if (result) candidate.result = std::move(*result);
        return result.has_value();
    };
}

Finding SameFailure::look_at(Counterexample& candidate) const {
    // Time and memory are those of ordinary runs.
    if (first_.exceeds_a_limit()) return trial_of(candidate)() ? Finding::confirmed : Finding::nothing;
    return look_with_servers(worker_, tester_.context().observer, trial_of(candidate));
}

std::optional<Counterexample> SameFailure::shown_by(std::string input) const {
    Counterexample candidate{{std::move(input)}, {}};
    const std::function<bool()> trial = trial_of(candidate);
    const bool shows =
        first_.exceeds_a_limit() ? trial() : find_with_servers(worker_, tester_.context().observer, trial);
    return shows ? std::optional(std::move(candidate)) : std::nullopt;
}

// An ordinary run may take fifty times as long as a served one. So only the last of the smaller inputs that served runs
// find is confirmed, and as many on the way as take a tenth of the time. If a confirmation fails, shrinking starts
// again from the last confirmed input, with ordinary runs.
bool SameFailure::reduce(Counterexample& example, ShrinkGuide guide, Duration budget, Observer* progress) const {
    Stopwatch stopwatch(worker_.runner().pauses());
    const auto spent = [&] { return stopwatch.read(worker_.runner().pauses()); };
    std::optional<Counterexample> unconfirmed;
    bool is_misled = false;
    Duration next_confirmation{};
    const auto catch_up = [&] {
        const Duration start = spent();
        is_misled = !confirm(worker_, tester_.context().observer, trial_of(*unconfirmed));
        if (!is_misled) example = std::move(*unconfirmed);
        unconfirmed.reset();
        next_confirmation = start + 10 * (spent() - start);
    };
    Duration last_try{};
    const auto has_time = [&] { return !is_misled && spent() + last_try < budget; };
    const auto still_fails = [&](const std::string& input) {
        const Counterexample& best = unconfirmed ? *unconfirmed : example;
        if (progress != nullptr) progress->progress("shrinking: " + describe(Bytes{best.text_case.input.size()}), 0, 0);
        const Duration start = spent();
        Counterexample candidate{{input}, {}};
        const Finding finding = look_at(candidate);
        last_try = spent() - start;
        if (finding != Finding::nothing) unconfirmed = std::move(candidate);
        if (finding == Finding::confirmed) example = *std::exchange(unconfirmed, std::nullopt);
        if (unconfirmed && spent() >= next_confirmation) catch_up();
        return finding != Finding::nothing;
    };
    if (!guide.format) guide.samples = samples_of(*tester_.prepared().problem, kRoomForSamples).texts;
    for (;; is_misled = false) {
        // The text changes at each find, and the example must not before that is confirmed.
        const bool may_serve = worker_.runner().serving.has_met_any();
        std::string copy = may_serve ? example.text_case.input : "";
        std::string& text = may_serve ? copy : example.text_case.input;
        const bool has_finished = shrink(text, {still_fails, tester_.validates(), has_time}, guide);
        if (unconfirmed) catch_up();
        if (!is_misled) return has_finished;
    }
}

std::optional<CaseResult> SameFailure::failure_on(TextCase& text_case) const {
    if (tester_.refusal(worker_, text_case.input) || tester_.answer(worker_, text_case).fault) return std::nullopt;
    CaseResult result = tester_.judge(worker_, subject_.solution, text_case);
    if (!is_same_failure(first_, result, tester_, subject_.solution.solution()) ||
        tester_.fault_of_reference(worker_, text_case) || subject_.may_be_another_answer(result))
        return std::nullopt;
    if (first_.exceeds_a_limit()) {
        if (!fails_with_limit_raised(margin_in_tenths_, text_case)) return std::nullopt;
        if (!reference_exceeded_ && excess_of_reference(text_case)) return std::nullopt;
    }
    return result;
}

Strings SameFailure::doubts_about(const Counterexample& example) const {
    Strings doubts;
    if (first_.exceeds_a_limit() && margin_in_tenths_ == 0 && !fails_with_limit_raised(1, example.text_case))
        doubts.emplace_back("it is less than a tenth over the limit, so another run may pass");
    if (const auto excess = reference_exceeded_ ? excess_of_reference(example.text_case) : std::nullopt)
        doubts.push_back(fmt::format("under these limits the reference gets {} here", name_of(excess->verdict)));
    return doubts;
}

bool SameFailure::fails_with_limit_raised(int tenths, const TextCase& text_case) const {
    Limits limits = tester_.prepared().limits;
    const auto raise = [&](Bytes& size) { size.count += size.count * static_cast<std::uint64_t>(tenths) / 10; };
    if (first_.verdict == Verdict::TLE) limits.cpu += limits.cpu * tenths / 10;
    if (first_.verdict == Verdict::MLE) raise(limits.memory);
    if (first_.verdict == Verdict::OLE) raise(limits.output);
    const PreparedProblem lenient = tester_.prepared().with_limits(limits);
    const Evaluator solution(lenient, subject_.solution.solution(), tester_.context().observer);
    // With more of one thing it may run out of another, and is then no nearer to passing.
    return tester_.judge(worker_, solution, text_case).exceeds_a_limit();
}

std::optional<CaseResult> SameFailure::excess_of_reference(const TextCase& text_case) const {
    if (!tester_.has_reference()) return std::nullopt;
    CaseResult result = tester_.judge_reference(worker_, text_case, tester_.prepared().limits);
    return result.exceeds_a_limit() ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace judge
