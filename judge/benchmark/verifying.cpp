#include "benchmark/race.h"

namespace judge {
namespace {

/// The three card problems, with everything compiled and generated already.
void verify_unchanged(benchmark::State& state) {
    race(state, {{"judge", [] { run_to_end({JUDGE_EXECUTABLE, "verify"}); }},
                 {"--fresh", [] { run_to_end({JUDGE_EXECUTABLE, "verify", "--fresh"}); }, 3}});
}
BENCHMARK(verify_unchanged)->Iterations(5)->UseManualTime();

}  // namespace
}  // namespace judge
