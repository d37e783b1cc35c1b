#include "jobs/mutate/input_pool.h"

#include <algorithm>
#include <atomic>
#include <unordered_set>

#include "base/encoding.h"
#include "evaluate/served_runs.h"
#include "input/draft.h"
#include "input/generator.h"
#include "jobs/stress/inputs/variation.h"

namespace judge {
namespace {

constexpr std::size_t kGeneratedInputs = 200;
constexpr std::size_t kVariedInputs = 300;
constexpr Bytes kLargestVaried = kibibytes(4);
constexpr Bytes kLargestPool = mebibytes(128);

}  // namespace

std::vector<TextCase> gather_new_cases(const InputTester& tester, const std::vector<const Case*>& corpus,
                                       const std::optional<InputGenerator>& generators, std::uint32_t seed) {
    const JobContext& context = tester.context();
    std::vector<TextCase> pool;
    std::atomic<std::size_t> bytes = 0;
    std::unordered_set<std::size_t> seen;
    const auto extend = [&](std::size_t count, const std::function<std::string(std::size_t, Worker&)>& make) {
        std::vector<std::optional<TextCase>> made(count);
        context.workers.for_each(count, [&](std::size_t index, Worker& worker) {
            std::optional<TextCase>& text_case = made[index];
            find_with_servers(worker, context.observer, [&] {
                text_case = TextCase{make(index, worker)};
                if (tester.refusal(worker, text_case->input)) {
                    text_case.reset();
                } else if (const auto failure = tester.answer(worker, *text_case).fault) {
                    throw Error("on a valid input, {}; `judge stress` can find that input", *failure);
                }
                return false;
            });
            return !text_case || (bytes += text_case->input.size() + text_case->answer.size()) < kLargestPool.count;
        });
        for (std::optional<TextCase>& text_case : made) {
            if (text_case && seen.insert(std::hash<std::string>()(text_case->input)).second)
                pool.push_back(std::move(*text_case));
        }
    };
    extend(generators ? kGeneratedInputs : 0, [&](std::size_t index, Worker& worker) {
        MadeInput made = generators->make(worker, seed_of_round(seed, index));
        if (made.fault) throw Error("{}", *made.fault);
        return std::move(made.text);
    });

    // A generator's inputs are like the corpus, which was made by it. A format's go to the ends of each range.
    if (const std::optional<input::FormatFile> format = tester.shrink_guide().format;
        format && !(generators && generators->only_format())) {
        const input::Generator drawing(*format);
        extend(kGeneratedInputs, [&](std::size_t index, Worker&) { return drawing.make(seed_of_round(seed, index)); });
    }

    Strings small;
    for (const Case* test : corpus) {
        if (tester.validates() && fs::file_size(test->input) <= kLargestVaried.count)
            small.push_back(read_text(test->input, kLargestVaried, LineEnds::any));
    }
    if (!small.empty()) {
        // The layout alone lets values go beyond those of the corpus, and the validator has the last word.
        const input::FormatFile layout = input::draft_format({small.begin(), small.end()}).any_tokens.value();
        std::vector<input::ParsedInput> originals;
        for (const std::string& text : small) {
            if (auto parsed = layout.parse(text, {input::Spacing::any})) originals.push_back(std::move(*parsed));
        }
        extend(originals.empty() ? 0 : kVariedInputs,
               [&](std::size_t index, Worker&) { return varied_sample(originals, seed_of_round(seed, index), true); });
    }
    std::ranges::sort(pool, {}, [](const TextCase& text_case) {
        return std::pair<std::size_t, std::string_view>(text_case.input.size(), text_case.input);
    });
    return pool;
}

}  // namespace judge
