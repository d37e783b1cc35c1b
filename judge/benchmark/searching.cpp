#include "base/installation.h"
#include "benchmark/floor.h"
#include "benchmark/sum_program.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

Arguments stress_command(const std::string& reference, const std::string& generator, int rounds) {
    return Arguments{JUDGE_EXECUTABLE, "stress", kSumProgram, "--reference", reference, "--generator", generator} +
           Arguments{"--rounds", std::to_string(rounds), "--seed", "0", "-j", "1"};
}

void stress_rounds(benchmark::State& state) {
    constexpr int kRounds = 1000;
    const TestFolder folder;
    const std::string generator = JUDGE_PROGRAMS "/pairs";
    const auto three_spawns = [&] {
        const Descriptor input = open_to_write(folder.at("input"));
        const Descriptor reader = open_to_read(folder.at("input"));
        const auto answer = [&] {
            lseek(reader.get(), 0, SEEK_SET);
            return output_of({kSumProgram}, reader.get());
        };
        for (int round = 0; round < kRounds; ++round) {
            lseek(input.get(), 0, SEEK_SET);
            write_all(input.get(), output_of({generator, std::to_string(round)}, -1), "input");
            const std::string expected = answer();
            if (answer() != expected) throw Error("the sums differ");
        }
    };
    const Arguments command = stress_command(kSumProgram, generator, kRounds);
    race(state, {{"judge", [&] { run_to_end(command); }}, {"floor", three_spawns}});
}
BENCHMARK(stress_rounds)->Iterations(9)->UseManualTime();

/// The solution is compiled, and the other two are scripts for the `python3` on the PATH.
void stress_python(benchmark::State& state) {
    constexpr int kRounds = 500;
    const TestFolder folder;
    folder.write({{"gen.py",
                   "import random\nimport sys\nrandom.seed(int(sys.argv[1]))\n"
                   "print(random.randint(1, 100), random.randint(1, 100))\n"},
                  {"brute.py", "a, b = map(int, input().split())\nprint(len(range(-a, b)))\n"},
                  {"loop", script(R"(cd "${0%/*}"
for seed in $(seq "$2"); do
    python3 gen.py "$seed" >in && "$1" <in >out && python3 brute.py <in >ans && cmp out ans || exit
done)")}});
    const Arguments command = stress_command(folder.at("brute.py"), folder.at("gen.py"), kRounds);
    race(state, {{"judge", [&] { run_to_end(command); }},
                 {"shell loop", [&] { run_to_end({folder.at("loop"), kSumProgram, std::to_string(kRounds)}); }, 3}});
}
BENCHMARK(stress_python)->Iterations(5)->UseManualTime();

/// The bounds come from a statement, and the solution takes 0.3 s on each input. The baseline runs it on half as many,
/// which is the least that two cores could take.
void stress_large(benchmark::State& state) {
    constexpr int kRounds = 56;
    const TestFolder folder;
    folder.write({{"statement.md", R"(## Constraints
- $1 \leq N \leq 2 \times 10^5$
- $1 \leq A_i \leq 10^9$
- $1 \leq u_i, v_i \leq N$
- The given graph is a tree.
## Input
```
N
A_1 A_2 ... A_N
u_1 v_1
...
u_{N-1} v_{N-1}
```
)"},
                  {"test/1.in", "3\n5 1 4\n1 2\n2 3\n"},
                  {"test/1.out", "3\n"},
                  {"main.c", R"(#include <stdio.h>
#include <time.h>
int main() {
    int n, other;
    for (scanf("%d", &n); scanf("%d", &other) == 1;) {}
    while (clock() < CLOCKS_PER_SEC * 3 / 10) {}
    printf("%d\n", n);
}
)"}});
    run_to_end({"gcc", "-O2", "-o", folder.at("plain"), folder.at("main.c")});
    const Arguments command{JUDGE_EXECUTABLE, "stress", folder.at("main.c"), "--large", "-j", "2", "--seconds", "99"};
    const auto half = [&] {
        for (int round = 0; round < kRounds / 2; ++round) run_to_end({folder.at("plain")}, 0, folder.at("test/1.in"));
    };
    race(state, {{"judge", [&] { run_to_end(command); }, 3}, {"half the runs", half, 1}});
}
BENCHMARK(stress_large)->Iterations(3)->UseManualTime();

/// The baseline is one plain compile of the reference. Compiling each mutant by itself would take as many of those as
/// there are mutants.
void mutate(benchmark::State& state) {
    const TestFolder folder;
    const Arguments mutating{JUDGE_EXECUTABLE, "mutate", "secret_cards"};
    const Arguments compiling{"g++",
                              "-std=gnu++20",
                              "-O2",
                              "-static",
                              "-o",
                              folder.at("a"),
                              installation().kit / "solution/secret_cards.cpp"};
    race(state, {{"judge", [&] { run_to_end(mutating); }, 3}, {"g++ once", [&] { run_to_end(compiling); }}});
}
BENCHMARK(mutate)->Iterations(3)->UseManualTime();

}  // namespace
}  // namespace judge
