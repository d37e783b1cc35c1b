#include "jobs/mutate/input_pool.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <unordered_set>
#include <utility>

#include "base/encoding.h"
#include "base/text.h"
#include "evaluate/forked_runs.h"
#include "input/token_lines.h"
#include "kit/kit.h"

namespace judge {
namespace {

using input::Edit;

constexpr std::size_t kGeneratedInputs = 200;
constexpr std::size_t kAlteredInputs = 300;
constexpr Bytes kLargestAltered = kibibytes(4);
constexpr Bytes kLargestPool = mebibytes(128);

/// With a number changed, a line shuffled, or all of it twice.
std::string altered(const std::string& text, kit::Random& random) {
    const input::TokenLines lines(text);
    if (lines.size() == 0 || random.below(10) == 0) return text + text;
    std::vector<Edit> edits;
    for (int change = 0; change < 2; ++change) {
        const auto line = lines[random.below(lines.size())];
        if (line.empty()) continue;
        const std::string_view token = line[random.below(line.size())];
        const std::optional<std::int64_t> number = input::integer_in(token);
        if (number && std::abs(*number) < (1L << 60) && random.below(4) > 0) {
            const std::int64_t near = *number + random.between(-1, 1);
            const std::int64_t far = random.between(0, 2 * std::abs(*number));
            edits.push_back({token, std::to_string(random.below(2) == 0 ? near : far)});
            continue;
        }
        std::vector<std::string_view> order(line.begin(), line.end());
        random.shuffle(order);
        edits.push_back({{line.front().begin(), line.back().end()}, joined(order, " ")});
    }
    return edited(text, edits);
}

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
            find_with_forks(worker, context.observer, [&] {
                text_case = TextCase{make(index, worker)};
                if (tester.refusal(worker, text_case->input)) {
                    text_case.reset();
                } else if (const auto failure = tester.answer(worker, *text_case)) {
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
        std::string input;
        if (const auto failure = generators->make(worker, seed_of_round(seed, index), input))
            throw Error("{}", *failure);
        return input;
    });

    // A generator's inputs are like the corpus, which was made by it. A format's go to the ends of each range.
    if (const std::optional<input::FormatFile>& format = tester.guide().format;
        format && !(generators && generators->only_format())) {
        const input::Generator drawing(*format);
        extend(kGeneratedInputs, [&](std::size_t index, Worker&) { return drawing.make(seed_of_round(seed, index)); });
    }

    Strings originals;
    for (const Case* test : corpus) {
        if (fs::file_size(test->input) <= kLargestAltered.count)
            originals.push_back(read_text(test->input, kLargestAltered));
    }
    extend(tester.validates() && !originals.empty() ? kAlteredInputs : 0, [&](std::size_t index, Worker&) {
        kit::Random random(seed_of_round(seed, index));
        std::string input = originals[random.below(originals.size())];
        for (std::size_t times = 1 + random.below(3); times > 0; --times) input = altered(input, random);
        return input;
    });
    std::ranges::sort(pool, {}, [](const TextCase& text_case) {
        return std::pair<std::size_t, std::string_view>(text_case.input.size(), text_case.input);
    });
    return pool;
}

}  // namespace judge
