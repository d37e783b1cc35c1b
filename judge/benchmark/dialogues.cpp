#include "benchmark/race.h"
#include "sandbox/process/launch.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// Has the two talk on each case in turn, with nothing between them.
void talk_on_bare_pipes(const Arguments& interactor, const Arguments& solution, const fs::path& folder, int cases) {
    for (int i = 1; i <= cases; ++i) {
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

/// A side that has no script is the compiled program.
void round_trips(benchmark::State& state, int cases, int trips, const char* workers, const char* asker,
                 const char* answerer) {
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
                            workers};
    race(state, {{"judge", [&] { run_to_end(command); }},
                 {"bare pipes", [&] { talk_on_bare_pipes(interactor, solution, folder.at("cases"), cases); }}});
}
BENCHMARK_CAPTURE(round_trips, compiled, 1, 100'000, "1", nullptr, nullptr)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, python, 4, 10'000, "1", nullptr, kPythonAnswerer)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, parallel, 4, 10'000, "2", kPythonAsker, kPythonAnswerer)->Iterations(7)->UseManualTime();
BENCHMARK_CAPTURE(round_trips, short_ones, 200, 30, "1", nullptr, nullptr)->Iterations(7)->UseManualTime();

}  // namespace
}  // namespace judge
