#include <string>

#include "benchmark/floor.h"
#include "benchmark/peers.h"
#include "benchmark/sum_program.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// Loose cases in cases/.
void write_sums(const TestFolder& folder, std::size_t count) {
    fs::create_directories(folder.at("cases"));
    for (std::size_t i = 1; i <= count; ++i) {
        write_file(folder.at(fmt::format("cases/{}.in", i)), fmt::format("{} 1\n", i));
        write_file(folder.at(fmt::format("cases/{}.out", i)), fmt::format("{}\n", i + 1));
    }
}

/// The same cases as a legacy package, for peers that take nothing else.
Placeholders sums_for_peers(const TestFolder& folder, std::size_t count) {
    folder.write({{"sum/problem.yaml", "name: Sum\n"},
                  {"sum/submissions/accepted/sum.cpp", read_file(JUDGE_PROGRAM_SOURCES "/sum.cpp")}});
    for (std::size_t i = 1; i <= count; ++i) {
        folder.write({{fmt::format("sum/data/secret/{:04}.in", i), folder.read(fmt::format("cases/{}.in", i))},
                      {fmt::format("sum/data/secret/{:04}.ans", i), folder.read(fmt::format("cases/{}.out", i))}});
    }
    return {{"program", {kSumProgram}}, {"cases", {folder.at("cases")}}, {"package", {folder.at("sum")}}};
}

Contestant judging(const fs::path& cases, std::size_t workers) {
    return {"judge",
            [=] { run_to_end({JUDGE_EXECUTABLE, "test", kSumProgram, cases, "-j", std::to_string(workers)}); }};
}

void small_cases(benchmark::State& state, const char* row, std::size_t count, std::size_t workers) {
    const TestFolder folder;
    write_sums(folder, count);
    const Contestant floor{"floor", [&] { run_floor({kSumProgram}, folder.at("cases"), count, workers); }};
    race(state, with_peers({judging(folder.at("cases"), workers), floor}, row, sums_for_peers(folder, count)));
}
BENCHMARK_CAPTURE(small_cases, many, "many", 1000, 1)->Iterations(15)->UseManualTime();
BENCHMARK_CAPTURE(small_cases, parallel, "parallel", 1000, 2)->Iterations(15)->UseManualTime();
BENCHMARK_CAPTURE(small_cases, three, "three", 3, 2)->Iterations(101)->UseManualTime();

void scaling(benchmark::State& state) {
    const TestFolder small;
    const TestFolder large;
    write_sums(small, 10'000);
    write_sums(large, 100'000);
    const auto testing = [&](const char* name, const TestFolder& folder) {
        const Arguments command{JUDGE_EXECUTABLE,   "test",   kSumProgram,
                                folder.at("cases"), "--json", folder.at("report.json")};
        return Contestant{name,
                          [=, &state] {
                              state.counters[name + std::string("_MiB")] =
                                  static_cast<double>(run_to_end(command).mib());
                          },
                          1};
    };
    race(state, {testing("10^5", large), testing("10^4", small)});
}
BENCHMARK(scaling)->Iterations(1)->UseManualTime();

void whole_class(benchmark::State& state) {
    const TestFolder folder;
    write_sums(folder, 10);
    const auto judging_each = [&](int count) {
        const std::string name = std::to_string(count);
        for (int i = 0; i < count; ++i)
            folder.write(
                {{fmt::format("{}/{}.sh", name, i), script(fmt::format("read a b; echo $((a + b)) # {}", i))}});
        const Arguments command{JUDGE_EXECUTABLE, "test", "--each", folder.at(name), folder.at("cases")};
        return Contestant{name, [=] { run_to_end(command); }};
    };
    race(state, {judging_each(300), judging_each(30)});
}
BENCHMARK(whole_class)->Iterations(7)->UseManualTime();

void examples(benchmark::State& state) {
    const TestFolder folder;
    std::string text = ">>> from slow import add\n";
    for (int i = 0; i < 40; ++i) text += fmt::format(">>> add({}, 1)\n{}\n", i, i + 1);
    folder.write({{"examples.txt", text},
                  {"slow.py",
                   "import time\n\n\ndef add(a, b):\n    start = time.process_time()\n"
                   "    while time.process_time() - start < 0.06:\n        pass\n    return a + b\n"}});
    const Arguments command{JUDGE_EXECUTABLE, "test", folder.at("slow.py"), folder.at("examples.txt")};
    const Arguments by_hand{"/usr/bin/env", "-C", folder.top(), "python3", "-m", "doctest", "examples.txt"};
    race(state, {{"judge", [&] { run_to_end(command); }}, {"doctest", [&] { run_to_end(by_hand); }}});
}
BENCHMARK(examples)->Iterations(5)->UseManualTime();

}  // namespace

}  // namespace judge
