#include "jobs/stress/inputs/choice.h"

#include "base/escape.h"
#include "base/paths.h"
#include "evaluate/stored_format.h"
#include "jobs/stress/inputs/inferred_format.h"

namespace judge {
namespace {

/// There are none if the problem has no format.
std::vector<Series> large_series(const Problem& problem, const std::string& generator) {
    GeneratorCall call = chosen_generator(problem, generator);
    if (!input::is_format_file(call.generator) && !generator.empty())
        throw Error("--large needs a format to draw on, and {} is a program", call.generator);
    if (!input::is_format_file(call.generator)) call = {stored_format(problem)};
    if (call.generator.empty()) return {};
    return {{"", call.generator, call.arguments + Strings{"--large"}}};
}

InputTester limited_by_small_input(const InputTester& tester, const InputGenerator& generator, std::uint32_t first_seed,
                                   const std::string& output) {
    constexpr std::uint32_t kSeedsLookedAt = 200;
    Worker& worker = tester.context().workers.first();
    std::uint32_t seed = first_seed;
    while (seed - first_seed < kSeedsLookedAt && !generator.is_small(seed)) ++seed;
    if (!generator.is_small(seed)) return tester;
    std::vector<TextCase> small{{generator.make(worker, seed).text}};
    if (tester.refusal(worker, small.front().input)) return tester;
    try {
        return tester.with_reference_limited_by(worker, small);
    } catch (const Error& fault) {
        give_up(fmt::format("on a small input from the format, {}", fault.what()), small.front().input, output);
    }
}

ChosenInputs generated_inputs(const InputTester& tester, const StressRequest& request, std::vector<Series> series,
                              std::uint32_t first_seed) {
    const JobContext& context = tester.context();
    auto generator =
        std::make_unique<const InputGenerator>(context.toolchain, *tester.prepared().problem, std::move(series));
    const std::optional<input::FormatFile> format = generator->only_format();
    if (format && request.large && contains(format->text(), input::kGuessMark))
        context.observer.note("bounds", fmt::format("{} still has rules that are marked as guesses, and --large "
                                                    "needs the true bounds",
                                                    printable(format->name())));
    const bool limits_reference = format && !request.large && tester.has_reference();
    return {limits_reference ? limited_by_small_input(tester, *generator, first_seed, request.output) : tester,
            std::move(generator)};
}

InputTester limited_by_samples(const InputTester& tester, std::vector<TextCase>& samples) try {
    return tester.has_reference() ? tester.with_reference_limited_by(tester.context().workers.first(), samples)
                                  : tester;
} catch (const Error& fault) {
    throw Error("on a sample, {}", fault.what());
}

ChosenInputs guessed_inputs(const InputTester& unlimited, const StressRequest& request, std::uint32_t first_seed,
                            StressObserver& observer) {
    constexpr std::size_t kSamplesTried = 4;
    const JobContext& context = unlimited.context();
    const Problem& problem = *unlimited.prepared().problem;
    Worker& worker = context.workers.first();
    const Strings samples = samples_to_infer_from(problem, kRoomForSamples, context.observer);
    if (samples.empty())
        throw Error("{}\nor add a sample such as test/1.in, for a format to be inferred from",
                    advice_on_generator(problem));
    std::vector<TextCase> tried;
    for (std::size_t i = 0; i < std::min(samples.size(), kSamplesTried); ++i) tried.push_back({samples[i]});
    const InputTester tester = limited_by_samples(unlimited, tried);
    auto probe = tester.works_out_answers() ? std::make_unique<const ReferenceProbe>(tester, worker, tried) : nullptr;

    const auto is_valid = [&](const std::string& input) { return !tester.refusal(worker, input); };
    const auto ask_reference = [&](const std::string& input) { return probe->reply_to(worker, input); };
    const auto [draft, follows_reference] = infer_format(samples, tester.validates() ? is_valid : InputTest(),
                                                         probe ? ask_reference : LayoutTest(), context.observer);
    SampleInputs guessed(draft, samples, first_seed, tester.validates());
    observer.format_inferred({.text = draft.text(),
                              .sample_count = samples.size(),
                              .traits = guessed.traits_kept(),
                              .how_to_save = how_to_save_format(problem, request.problem, follows_reference),
                              .is_understood = draft.is_understood,
                              .follows_reference = follows_reference,
                              .has_other_generators = problem.recipe && problem.recipe->is_other_tools()});
    return {tester, nullptr, std::move(guessed), tester.validates() ? nullptr : std::move(probe)};
}

}  // namespace

ChosenInputs choose_inputs(const InputTester& tester, const StressRequest& request, std::uint32_t first_seed,
                           StressObserver& observer) {
    const Problem& problem = *tester.prepared().problem;
    const fs::path named = request.problem.empty() ? fs::path() : resolved(request.problem);
    std::vector<Series> series = request.large
                                     ? large_series(problem, request.generator)
                                     : series_to_draw_on(tester.context().toolchain, problem, request.generator, named);
    if (!series.empty()) return generated_inputs(tester, request, std::move(series), first_seed);
    if (request.large) {
        throw Error("--large needs the true bounds, which samples do not show and an inferred format only guesses; {}",
                    how_to_save_format(problem, request.problem));
    }
    return guessed_inputs(tester, request, first_seed, observer);
}

}  // namespace judge
