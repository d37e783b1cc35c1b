#include <csignal>
#include <optional>
#include <string>

#include <httplib.h>

#include "benchmark/precompiled.h"
#include "benchmark/race.h"
#include "benchmark/sorting_programs.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

constexpr const char* kEverything = "#include <bits/stdc++.h>\n";
constexpr const char* kPragmas = "#pragma GCC optimize(\"O3,unroll-loops\")\n#include <bits/stdc++.h>\n";
constexpr const char* kSeveral = "#include <algorithm>\n#include <iostream>\n#include <map>\n#include <vector>\n";

/// No other row, or earlier run, may have precompiled these lines.
std::string own_opening(const TestFolder& folder, const std::string& opening) {
    return fmt::format("#define FOLDER \"{}\"\n{}", folder.at("").native(), opening);
}

/// `options` make the harness compile with `flags`, besides those of every build.
void recompile(benchmark::State& state, const char* opening, const Arguments& options, const Arguments& flags) {
    const TestFolder folder;
    folder.write({{"1.in", "3\n3 1 2\n"}, {"1.out", "1 2 3\n"}});
    int edits = 0;
    const auto edit = [&] {
        write_file(folder.at("a.cpp"), own_opening(folder, opening) + with_edit(kSortingCpp, ++edits));
    };
    const auto judging = [&] {
        edit();
        run_to_end(Arguments{JUDGE_EXECUTABLE, "test", folder.at("a.cpp")} + options);
    };
    const auto compiling = [&] {
        edit();
        run_to_end(Arguments{"g++", "-std=gnu++20", "-O2", "-pthread", "-o", folder.at("a"), folder.at("a.cpp")} +
                   flags);
    };
    await_precompiled("opening.h.gch", judging);
    race(state, {{"judge", judging}, {"g++", compiling}});
}
BENCHMARK_CAPTURE(recompile, everything, kEverything, {}, {"-static"})->Iterations(9)->UseManualTime();
BENCHMARK_CAPTURE(recompile, pragma, kPragmas, {}, {"-static"})->Iterations(9)->UseManualTime();
BENCHMARK_CAPTURE(recompile, several_headers, kSeveral, {}, {"-static"})->Iterations(9)->UseManualTime();
BENCHMARK_CAPTURE(recompile, local, kPragmas, {"--local"}, {"-static", "-DLOCAL"})->Iterations(5)->UseManualTime();
BENCHMARK_CAPTURE(recompile, debug, kEverything, {"--debug"},
                  {"-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
                   "-D_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR"})
    ->Iterations(5)
    ->UseManualTime();

/// In each turn `listen` gets a problem, with a template that it has not seen. The user takes until the header is ready
/// to write the solution, which is not timed.
void first_test(benchmark::State& state) {
    std::optional<TestFolder> folder;
    const auto receive = [&] {
        folder.emplace().write({{"template.cpp", own_opening(*folder, kEverything) + "int main() {}\n"}});
        Child listener({{JUDGE_EXECUTABLE, "listen", "--port", "0", "--template", "template.cpp"}, folder->top()});
        if (!listener.prints("Ctrl-C")) throw Error("nobody listens");
        await_precompiled("opening.h.gch", [&] {
            httplib::Client("127.0.0.1", std::stoi(split_words(listener.printed()).at(3)))
                .Post("/",
                      R"({"name": "a", "url": "https://atcoder.jp/a", "tests": [{"input": "1 5", "output": "5"}]})",
                      "application/json");
        });
        listener.signal(SIGINT);
        listener.wait();
    };
    int edits = 0;
    const auto judging = [&] {
        write_file(folder->at("a/main.cpp"), own_opening(*folder, kEverything) + with_edit(kSortingCpp, ++edits));
        run_to_end({JUDGE_EXECUTABLE, "test", folder->at("a/main.cpp")});
    };
    race(state, {{.name = "first", .work = judging, .before = receive}, {"second", judging}});
}
BENCHMARK(first_test)->Iterations(3)->UseManualTime();

}  // namespace
}  // namespace judge
