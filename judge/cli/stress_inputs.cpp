#include "cli/stress_inputs.h"

#include "base/escape.h"
#include "base/paths.h"
#include "cli/inferred_format.h"
#include "stress/samples.h"

namespace judge {
namespace {

/// None if there is no format.
std::vector<Series> large_series(const Problem& problem, const std::string& generator) {
    GeneratorCall call = chosen_generator(problem, generator);
    if (!input::is_format_file(call.generator) && !generator.empty())
        throw Error("--large needs a format to draw on, and {} is a program", call.generator);
    if (!input::is_format_file(call.generator)) call = {stored_format(problem)};
    if (call.generator.empty()) return {};
    return {{"", call.generator, call.arguments + Strings{"--large"}}};
}

}  // namespace

StressInputs::StressInputs(CounterexampleCommand& command, const StressRequest& request, std::uint32_t first_seed)
    : command_(command), request_(request), first_seed_(first_seed) {
    Toolchain& toolchain = command.tester().context().toolchain;
    const Problem& problem = command.problem();
    const fs::path named = request.problem.empty() ? fs::path() : resolved(request.problem);
    std::vector<Series> series = request.large ? large_series(problem, request.generator)
                                               : series_to_draw_on(toolchain, problem, request.generator, named);
    if (!series.empty()) {
        generator_.emplace(toolchain, problem, std::move(series));
        return;
    }
    if (request.large) {
        throw Error("--large needs the true bounds, which samples do not show and an inferred format only guesses; {}",
                    how_to_save_format(problem, request.problem));
    }
    infer();
}

void StressInputs::infer() {
    const InputTester& tester = command_.tester();
    const Problem& problem = command_.problem();
    Console& console = command_.console();
    const auto is_valid = [&](const std::string& input) { return !tester.refusal(command_.worker(), input); };
    std::optional<InferredFormat> found =
        infer_format(problem, kRoomForSamples, tester.validates() ? std::function(is_valid) : nullptr, console);
    if (!found)
        throw Error("{}\nor add a sample such as test/1.in, for a format to be inferred from",
                    advice_on_generator(problem));
    samples_ = std::move(found->samples);
    inferred_.emplace(found->draft, samples_, first_seed_);

    const bool has_others = problem.recipe && problem.recipe->is_other_tools();
    std::string text =
        fmt::format("There is no generator{}, so this format is inferred from {}:\n\n",
                    has_others ? " that is known to take a seed" : "", counted(samples_.size(), "sample"));
    const std::string format = printable_lines(found->draft.text());
    for (const std::string_view line : split(format, '\n')) {
        const std::size_t remark = std::min(line.rfind("# a guess"), line.size());
        text += fmt::format("    {}{}\n", line.substr(0, remark),
                            remark < line.size() ? console.style().faint(line.substr(remark)) : "");
    }
    if (!found->draft.is_understood)
        text += "\nNot all of the layout was recognised, so the inputs are samples with a few values changed.";
    console.print(text + fmt::format("\nTo correct it, {}.\n\n", how_to_save_format(problem, request_.problem)));
}

Duration StressInputs::prepare_reference() {
    constexpr std::size_t kSamplesTried = 3;
    constexpr std::uint32_t kSeedsLookedAt = 200;
    InputTester& tester = command_.tester();
    Worker& worker = command_.worker();
    if (request_.large || !tester.has_reference() || (generator_ && !generator_->only_format())) return {};
    Strings inputs(samples_.begin(),
                   samples_.begin() + static_cast<std::ptrdiff_t>(std::min(kSamplesTried, samples_.size())));
    if (generator_) {
        std::uint32_t seed = first_seed_;
        while (seed - first_seed_ < kSeedsLookedAt && !generator_->is_modest(seed)) ++seed;
        if (!generator_->is_modest(seed)) return {};
        generator_->make(worker, seed, inputs.emplace_back());
        if (tester.refusal(worker, inputs.front())) inputs.clear();
    }
    try {
        const Duration limit = inputs.empty() ? Duration() : tester.limit_reference_by(worker, inputs);
        if (inferred_) tester.look_for_incomplete_inputs(worker, inputs);
        return limit;
    } catch (const Error& fault) {
        if (inferred_) throw Error("on a sample, {}", fault.what());
        command_.give_up(fmt::format("on a small input from the format, {}", fault.what()), inputs.front());
    }
}

void StressInputs::guide_shrinking(const FailingRound& found) {
    ShrinkGuide& guide = command_.tester().guide();
    if (inferred_) {
        guide = inferred_->guide_for(found.seed, found.example.text_case.input);
    } else if (!guide.format && generator_->only_format()) {
        guide = {generator_->only_format(), false};
    }
}

}  // namespace judge
