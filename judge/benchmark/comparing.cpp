#include <cstdint>
#include <string>
#include <string_view>

#include "benchmark/peers.h"
#include "sandbox/process/launch.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// 100 MB of numbers, ten to a line.
void write_numbers(const fs::path& path, std::string_view space, char last_digit) {
    PendingFile file(path);
    std::uint64_t number = 1;
    for (int line = 0; line < 1'000'000; line += 1000) {
        std::string block;
        for (int i = 1; i <= 10'000; ++i) {
            number = number * 48'271 % 2'147'483'647;
            block += std::to_string(100'000'000 + number % 900'000'000);
            block += i % 10 == 0 ? "\n" : space;
        }
        file.write(block);
    }
    file.write(std::string{last_digit, '\n'});
    file.commit();
}

/// The solution is cat, so its input is its output.
void large_output(benchmark::State& state, const char* row, std::string_view space, char last_digit) {
    const TestFolder folder;
    const std::string output = folder.at("cases/1.in");
    const std::string answer = folder.at("cases/1.out");
    write_numbers(output, space, last_digit);
    write_numbers(answer, " ", '0');
    const auto judging = [&] {
        const Bytes peak =
            run_to_end({JUDGE_EXECUTABLE, "test", "/bin/cat", folder.at("cases")}, last_digit == '0' ? 0 : 1);
        state.counters["MiB"] = static_cast<double>(peak.mib());
    };
    const auto cat_and_cmp = [&] {
        Pipe pipe = make_pipe();
        const pid_t cat = spawn({"cat", answer}, -1, pipe.write_end.get());
        const pid_t cmp = spawn({"cmp", "-", answer}, pipe.read_end.get(), -1);
        pipe = {};
        reap(cat);
        reap(cmp);
    };
    const Placeholders values{{"program", {"/bin/cat"}},
                              {"cases", {folder.at("cases")}},
                              {"input", {output}},
                              {"answer", {answer}},
                              {"feedback", {folder.top() / ""}}};
    race(state, with_peers({{"judge", judging}, {"cat | cmp", cat_and_cmp}}, row, values, output));
}
BENCHMARK_CAPTURE(large_output, equal, "equal", " ", '0')->Iterations(15)->UseManualTime();
BENCHMARK_CAPTURE(large_output, wrong, "wrong", " ", '1')->Iterations(15)->UseManualTime();
BENCHMARK_CAPTURE(large_output, spaced, "spaced", "  ", '0')->Iterations(15)->UseManualTime();

}  // namespace

}  // namespace judge
