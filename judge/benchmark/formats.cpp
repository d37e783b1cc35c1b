#include <string>

#include "benchmark/race.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// Its large inputs have 10 MB, and with the seed 1 their values are random.
constexpr const char* kListFormat = "n\na[n]\nwhere\n    1 <= n <= 10^6\n    -10^9 <= a <= 10^9\n";

void format_generates(benchmark::State& state) {
    const TestFolder folder;
    folder.write({{"list.format", kListFormat}});
    race(state,
         {{"judge",
           [&] { run_to_end({JUDGE_EXECUTABLE, "format", folder.at("list.format"), "--example", "1", "--large"}); }},
          {"kit.h", [] { run_to_end({JUDGE_PROGRAMS "/list_generator"}); }}});
}
BENCHMARK(format_generates)->Iterations(15)->UseManualTime();

void format_validates(benchmark::State& state) {
    constexpr int kValid = 42;
    const TestFolder folder;
    folder.write({{"list.format", kListFormat}});
    const fs::path input = folder.at("list.in");
    reap(spawn({JUDGE_PROGRAMS "/list_generator"}, -1, open_to_write(input).get()));
    race(state,
         {{"judge", [&] { run_to_end({JUDGE_EXECUTABLE, "format", folder.at("list.format"), "--check", input}); }},
          {"kit.h", [&] { run_to_end({JUDGE_PROGRAMS "/list_validator"}, kValid, input); }}});
}
BENCHMARK(format_validates)->Iterations(15)->UseManualTime();

}  // namespace
}  // namespace judge
