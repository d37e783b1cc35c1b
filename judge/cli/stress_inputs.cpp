#include "cli/stress_inputs.h"

#include "base/escape.h"
#include "base/paths.h"
#include "jobs/stress/samples.h"

namespace judge {
namespace {

using input::kGuessMark;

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
        const std::optional<input::FormatFile> format = generator_->only_format();
        if (format && !request.large && command.tester().has_reference()) limit_reference_by_format();
        if (format && request.large && contains(format->text(), kGuessMark))
            command.console().note("bounds", fmt::format("{} still has rules that are marked as guesses, and --large "
                                                         "needs the true bounds",
                                                         printable(format->name())));
        return;
    }
    if (request.large) {
        throw Error("--large needs the true bounds, which samples do not show and an inferred format only guesses; {}",
                    how_to_save_format(problem, request.problem));
    }
    infer();
}

void StressInputs::limit_reference_by_format() {
    constexpr std::uint32_t kSeedsLookedAt = 200;
    const InputGenerator& generator = generator_.value();
    Worker& worker = command_.worker();
    std::uint32_t seed = first_seed_;
    while (seed - first_seed_ < kSeedsLookedAt && !generator.is_modest(seed)) ++seed;
    if (!generator.is_modest(seed)) return;
    std::vector<TextCase> small(1);
    generator.make(worker, seed, small.front().input);
    if (command_.tester().refusal(worker, small.front().input)) return;
    try {
        reference_limit_ = command_.tester().limit_reference_by(worker, small);
    } catch (const Error& fault) {
        command_.give_up(fmt::format("on a small input from the format, {}", fault.what()), small.front().input);
    }
}

void StressInputs::probe_reference(const Strings& samples) {
    constexpr std::size_t kSamplesTried = 4;
    InputTester& tester = command_.tester();
    std::vector<TextCase> cases;
    for (const std::string& sample : samples) {
        if (cases.size() < kSamplesTried) cases.push_back({sample});
    }
    try {
        reference_limit_ = tester.limit_reference_by(command_.worker(), cases);
    } catch (const Error& fault) {
        throw Error("on a sample, {}", fault.what());
    }
    if (!tester.works_out_answers()) return;
    const ReferenceProbe& probe = probe_.emplace(tester, command_.worker(), cases);
    if (!tester.validates())
        tester.objection_to = [&probe](Worker& worker, const TextCase& made) {
            return probe.objection_to(worker, made);
        };
}

void StressInputs::infer() {
    const InputTester& tester = command_.tester();
    Worker& worker = command_.worker();
    const Strings samples = samples_to_infer_from(command_.problem(), kRoomForSamples, command_.console());
    if (samples.empty())
        throw Error("{}\nor add a sample such as test/1.in, for a format to be inferred from",
                    advice_on_generator(command_.problem()));
    if (tester.has_reference()) probe_reference(samples);
    const auto is_valid = [&](const std::string& input) { return !tester.refusal(worker, input); };
    const auto ask_reference = [&](const std::string& input) { return probe_.value().reception_of(worker, input); };
    const InferredFormat format = infer_format(samples, tester.validates() ? is_valid : InputTest(),
                                               probe_ ? ask_reference : LayoutTest(), command_.console());
    inferred_.emplace(format.draft, samples, first_seed_, tester.validates());
    show(format, samples.size());
}

void StressInputs::show(const InferredFormat& inferred, std::size_t samples) const {
    const input::Draft& draft = inferred.draft;
    const Problem& problem = command_.problem();
    Console& console = command_.console();
    const bool has_others = problem.recipe && problem.recipe->is_other_tools();
    std::string text = fmt::format("There is no generator{}, so this format is inferred from {}{}:\n\n",
                                   has_others ? " that is known to take a seed" : "", counted(samples, "sample"),
                                   inferred.follows_reference ? " and from how the reference reads" : "");
    const std::string format = printable_lines(draft.text());
    for (const std::string_view line : split(format, '\n')) {
        const std::size_t remark = std::min(line.rfind(kGuessMark), line.size());
        text += fmt::format("    {}{}\n", line.substr(0, remark),
                            remark < line.size() ? console.style().faint(line.substr(remark)) : "");
    }
    if (const Strings traits = inferred_.value().traits_kept(); !traits.empty())
        text += fmt::format("\nAs in every sample, {}.", joined(traits, ", and "));
    if (!draft.is_understood)
        text += "\nNot all of the layout was recognised, so the inputs are samples with a few values changed.";
    console.print(text + fmt::format("\nTo correct it, {}.\nOr give a --generator of your own.\n\n",
                                     how_to_save_format(problem, request_.problem, inferred.follows_reference)));
}

void StressInputs::prefer_closer_failure(const Evaluator& solution, SearchBounds bounds, FailingRound& found) {
    constexpr std::size_t kCloserRounds = 300;
    bounds.rounds = kCloserRounds;
    while (inferred_ && !command_.tester().validates() && bounds.time > Duration()) {
        bounds.seed = seed_of_round(found.seed, 1);
        std::optional<SampleInputs> closer = inferred_->closer_than(found.example.text_case.input, bounds.seed);
        Search search;
        if (closer) search_for_failure(command_.tester(), *closer, solution, bounds, search);
        if (!closer || !search.failure) return;
        bounds.time -= search.time;
        found = std::move(*search.failure);
        *inferred_ = std::move(*closer);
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
