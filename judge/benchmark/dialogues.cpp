#include <thread>

#include "benchmark/race.h"
#include "sandbox/process/launch.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// Has the two talk on every `step`th case in turn, with nothing between them.
void talk_on_bare_pipes(const Arguments& interactor, const Arguments& solution, const fs::path& folder, int first,
                        int last, int step) {
    for (int i = first; i <= last; i += step) {
        Pipe questions = make_pipe();
        Pipe answers = make_pipe();
        const Arguments files{folder / fmt::format("{}.in", i)};
        const pid_t asking = spawn(interactor + files, answers.read_end.get(), questions.write_end.get());
        const pid_t answering = spawn(solution, questions.read_end.get(), answers.write_end.get());
        questions = {};
        answers = {};
        reap(asking, 42);
        reap(answering);
    }
}

constexpr const char* kPythonAsker = R"(import sys
for number in range(1, int(open(sys.argv[1]).read()) + 1):
    print(number, flush=True)
    if int(input()) != number:
        sys.exit(43)
sys.exit(42)
)";

constexpr const char* kPythonAnswerer = R"(import sys
for line in sys.stdin:
    print(int(line), flush=True)
)";

// In contests a question is more often a list or a grid than a lone number.
constexpr const char* kGridCounter = R"(import sys
questions = int(open(sys.argv[1]).read())
print(questions, flush=True)
for _ in range(questions):
    print(sum(input().count("1") for _ in range(40)), flush=True)
sys.exit(42)
)";

constexpr const char* kGridAsker = R"(lit = 1
for _ in range(int(input())):
    for row in range(40):
        print("".join("01"[(lit + row * column) % 7 == 0] for column in range(40)))
    print(end="", flush=True)
    lit = int(input())
)";

/// A side that has no script is the compiled program.
void round_trips(benchmark::State& state, int cases, int trips, int workers, const char* asker, const char* answerer) {
    const TestFolder folder;
    for (int i = 1; i <= cases; ++i)
        folder.write(
            {{fmt::format("cases/{}.in", i), fmt::format("{}\n", trips)}, {fmt::format("cases/{}.ans", i), ""}});
    const auto side = [&](const std::string& name, const char* script) {
        if (script == nullptr) return Arguments{JUDGE_PROGRAMS "/" + name};
        folder.write({{name + ".py", script}});
        return Arguments{"python3", folder.at(name + ".py")};
    };
    const Arguments interactor = side("asker", asker);
    const Arguments solution = side("answerer", answerer);
    const Arguments command{JUDGE_EXECUTABLE,
                            "test",
                            solution.back(),
                            folder.at("cases"),
                            "--interactor",
                            interactor.back(),
                            "-t",
                            "10",
                            "-j",
                            std::to_string(workers)};
    const auto on_bare_pipes = [&] {
        std::vector<std::jthread> threads;
        for (int first = 1; first <= workers; ++first)
            threads.emplace_back(talk_on_bare_pipes, interactor, solution, folder.at("cases"), first, cases, workers);
    };
    race(state, {{"judge", [&] { run_to_end(command); }}, {"bare pipes", on_bare_pipes}});
}
BENCHMARK_CAPTURE(round_trips, compiled, 1, 100'000, 1, nullptr, nullptr)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, python, 4, 10'000, 1, nullptr, kPythonAnswerer)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, parallel, 4, 10'000, 2, kPythonAsker, kPythonAnswerer)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, grids, 4, 2000, 1, kGridCounter, kGridAsker)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, parallel_grids, 4, 2000, 2, kGridCounter, kGridAsker)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, short_ones, 200, 30, 1, nullptr, nullptr)->Iterations(7)->UseManualTime();

}  // namespace
}  // namespace judge
