#include "evaluate/examples/example_checker.h"

#include "base/escape.h"
#include "compare/compare.h"
#include "sandbox/process/ending.h"

namespace judge {
namespace {

constexpr Limits kDoctestLimits{.cpu = std::chrono::seconds(60), .memory = mebibytes(8192)};

std::optional<Difference> difference_between(const std::string& got, const std::string& want, const Comparison& rules) {
    TextStream output(got);
    TextStream answer(want);
    return compare(output, answer, rules);
}

/// Finds the place to show in a text that has been rejected.
Ruling rejection(const std::string& got, const std::string& want, const Comparison& rules, Evidence& evidence) {
    evidence.difference = difference_between(got, want, rules);
    if (!evidence.difference) evidence.difference = difference_between(got, want, {Spacing::exact});
    if (!evidence.difference) return {Verdict::WA, "printed the exception's words, or raised what it should print"};
    Ruling ruling = rule_on_comparison(evidence.difference, rules);
    const auto is_short = [](const std::string& text) {
        return !trim(text).empty() && text.size() <= 60 && !contains(trim(text), "\n");
    };
    if (is_short(got) && is_short(want) && trim(got) != trim(want))
        ruling.message = printable(fmt::format("expected {}, got {}", trim(want), trim(got)));
    // The first token that differs may be one that the tolerance allows, or one that it does not reach.
    if (rules.tolerance) ruling.hint.clear();
    return ruling;
}

}  // namespace

Ruling ExampleChecker::ask_doctest(const Example& example, const ExampleOutput& given, const CaseRun& run,
                                   const Comparison& rules) {
    if (!python_) python_ = run.worker.runner().start_steps({.arguments = examples_.checker}, kDoctestLimits);
    const auto& [spacing, ignore_case, tolerance] = rules;
    const Step step =
        python_->take({example.answer, given.text, given.kind, given.module, std::to_string(example.flags),
                       kSpacingNames.at(static_cast<std::size_t>(spacing)), ignore_case ? "ignore" : "",
                       tolerance ? fmt::format("{} {}", tolerance->absolute, tolerance->relative) : ""},
                      kDoctestLimits.cpu);
    if (step.has_finished) return {step.outcome.succeeded() ? Verdict::AC : Verdict::WA};
    python_.reset();
    return {Verdict::JE, "doctest's checker " + describe_failure(step.outcome, kDoctestLimits)};
}

Ruling ExampleChecker::rule_on(const Example& example, const ExampleOutput& given, const CaseRun& run,
                               Evidence& evidence) {
    const Comparison& rules = run.test.settings->comparison;
    const bool has_raised = given.kind == "raised";
    if (has_raised == example.raises) {
        if (given.text == example.answer) return {};
        if (Ruling ruling = ask_doctest(example, given, run, rules); ruling.verdict != Verdict::WA) return ruling;
    }
    const std::string got = (has_raised ? "raises " : "") + given.text;
    if (!run.prepared.jury.checkers.empty() && example.is_case && has_raised == example.raises) {
        const fs::path output = run.worker.private_folder() / "output";
        write_file(output, got);
        return rule_on_output_file(run, output, evidence);
    }
    Ruling ruling = rejection(got, (example.raises ? "raises " : "") + example.answer, rules, evidence);
    const Comparison lenient = ComparisonChoice{.tolerance = 1e-6}.applied_to(rules);
    if (!rules.tolerance && !has_raised && !example.raises &&
        ask_doctest(example, given, run, lenient).verdict == Verdict::AC) {
        ruling.message.insert(0, "only rounding differs: ");
        ruling.hint = "if that is allowed, pass --tolerance 1e-6";
    }
    return ruling;
}

}  // namespace judge
