#include "jobs/stress/samples.h"

#include <algorithm>
#include <utility>

#include "base/encoding.h"

namespace judge {

SampleTexts samples_of(const Problem& problem, Bytes room) {
    constexpr std::size_t kMostSamples = 1000;
    std::vector<std::pair<std::uintmax_t, const Case*>> cases;
    for (const Case* test : problem.cases()) {
        if (fs::is_regular_file(test->input) &&
            !fs::path(test->input).filename().native().starts_with("counterexample-"))
            cases.emplace_back(fs::file_size(test->input), test);
    }
    std::ranges::sort(cases, {}, [](const auto& entry) { return std::tie(entry.first, entry.second->name); });
    SampleTexts samples{{}, cases.size()};
    std::uintmax_t total = 0;
    for (const auto& [size, test] : cases) {
        total += size;
        if (total > room.count || samples.texts.size() == kMostSamples) break;
        samples.texts.push_back(read_text(test->input, room));
        --samples.left_out;
    }
    return samples;
}

}  // namespace judge
