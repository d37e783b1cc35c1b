// The edit loop and searches in the other languages, against what a user would do by hand.
#include "benchmark/floor.h"
#include "benchmark/precompiled.h"
#include "benchmark/sorting_programs.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// The commands run in the program's folder.
struct ByHand {
    const char* file;
    const char* source;
    Arguments compile;
    Arguments run;
    bool has_class_archive = false;
};

const ByHand kJava{"Main.java", kSortingJava, {"javac", "Main.java"}, {"java", "Main"}, true};
const ByHand kKotlin{
    "a.kt", kSortingKotlin, {"kotlinc", "-include-runtime", "-d", "a.jar", "a.kt"}, {"java", "-jar", "a.jar"}, true};
const ByHand kPython{"a.py", kSortingPython, {}, {"python3", "a.py"}};
const ByHand kRust{"a.rs", kSortingRust, {"rustc", "-O", "--edition=2021", "a.rs"}, {"./a"}};
const ByHand kGo{"a.go", kSortingGo, {"go", "build", "a.go"}, {"./a"}};

/// Makes a new folder the working folder, for as long as this lives.
class WorkingFolder : public TestFolder {
public:
    WorkingFolder() { fs::current_path(top()); }
    ~WorkingFolder() { fs::current_path(before_); }

private:
    fs::path before_ = fs::current_path();
};

void test_cases(benchmark::State& state, const ByHand& language, std::size_t cases, bool edits) {
    const WorkingFolder folder;
    for (std::size_t i = 1; i <= cases; ++i) {
        folder.write({{fmt::format("test/{}.in", i), fmt::format("3\n{} 0 1\n", i)},
                      {fmt::format("test/{}.out", i), fmt::format("0 1 {} \n", i)}});
    }
    // Go's cache would know the source from another row.
    static int edit = 0;
    const auto save = [&] { write_file(language.file, with_edit(language.source, ++edit)); };
    const auto compile = [&] {
        save();
        if (!language.compile.empty()) run_to_end(language.compile);
    };
    const auto judging = [&] {
        if (edits) save();
        run_to_end({JUDGE_EXECUTABLE, "test", language.file});
    };
    const auto by_hand = [&] {
        if (edits) compile();
        run_floor(language.run, "test", cases, 1);
    };
    compile();
    if (language.has_class_archive) await_precompiled("classes.jsa", judging);
    race(state, {{"judge", judging}, {"by hand", by_hand}});
}
BENCHMARK_CAPTURE(test_cases, edit_java, kJava, 3, true)->Iterations(9)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, edit_kotlin, kKotlin, 3, true)->Iterations(5)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, edit_python, kPython, 3, true)->Iterations(31)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, edit_rust, kRust, 3, true)->Iterations(11)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, edit_go, kGo, 3, true)->Iterations(11)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, hundred_python, kPython, 100, false)->Iterations(5)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, hundred_rust, kRust, 100, false)->Iterations(21)->UseManualTime();
BENCHMARK_CAPTURE(test_cases, hundred_go, kGo, 100, false)->Iterations(21)->UseManualTime();

/// The baseline does nothing but start the program once for each round. `ending` is added to main().
void stress_jvm(benchmark::State& state, const ByHand& language, const std::string& ending) {
    constexpr int kRounds = 500;
    const WorkingFolder folder;
    folder.write(
        {{language.file, replace_all(with_edit(language.source), "out.close();", "out.close();" + ending)},
         {"reference.cpp", "#include <bits/stdc++.h>\n" + with_edit(kSortingCpp)},
         {"gen.c", "#include <stdio.h>\nint main(int n, char** words) { printf(\"3\\n%s 0 1\\n\", words[n - 1]); }\n"},
         {"1.in", "3\n3 1 2\n"}});
    run_to_end(language.compile);
    const Arguments command =
        Arguments{JUDGE_EXECUTABLE, "stress", language.file, "--reference", "reference.cpp", "--generator", "gen.c"} +
        Arguments{"--rounds", std::to_string(kRounds), "--seed", "0", "-j", "1"};
    const auto starting_java = [&] {
        for (int round = 0; round < kRounds; ++round) run_to_end(language.run, 0, "1.in");
    };
    race(state, {{"judge", [&] { run_to_end(command); }}, {"java for each round", starting_java, 1}});
}
BENCHMARK_CAPTURE(stress_jvm, java, kJava, "")->Iterations(5)->UseManualTime();
BENCHMARK_CAPTURE(stress_jvm, java_with_exit, kJava, "System.exit(0);")->Iterations(5)->UseManualTime();
BENCHMARK_CAPTURE(stress_jvm, kotlin, kKotlin, "")->Iterations(5)->UseManualTime();

/// The solution is wrong where twelve numbers end in 7. The baseline is the same with a use of reflection, for which
/// each run gets a JVM of its own.
void shrink_jvm(benchmark::State& state) {
    const WorkingFolder folder;
    const std::string wrong = replace_all(with_edit(kSortingJava), "out.println();",
                                          "if (v.stream().filter(x -> x % 10 == 7).count() >= 12) out.print(0);");
    std::string input = "2000\n";
    for (int i = 1; i <= 2000; ++i) input += std::to_string(i * 7919 % 100'003) + (i < 2000 ? " " : "\n");
    folder.write({{"served/Main.java", wrong},
                  {"afresh/Main.java", replace_all(wrong, "out.close();", "out.close(); Main.class.getClassLoader();")},
                  {"reference.cpp", "#include <bits/stdc++.h>\n" + with_edit(kSortingCpp)},
                  {"big.in", input}});
    const auto shrinking = [&](const char* solution) {
        return [=] {
            run_to_end(
                {JUDGE_EXECUTABLE, "shrink", solution, "big.in", "--reference", "reference.cpp", "-o", "small.in"}, 1);
        };
    };
    race(state, {{"judge", shrinking("served/Main.java")}, {"java for each run", shrinking("afresh/Main.java"), 1}});
}
BENCHMARK(shrink_jvm)->Iterations(5)->UseManualTime();

}  // namespace
}  // namespace judge
