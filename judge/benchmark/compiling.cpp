#include <algorithm>
#include <string>

#include "base/paths.h"
#include "benchmark/race.h"
#include "testing/child.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

constexpr const char* kEverything = "#include <bits/stdc++.h>\n";
constexpr const char* kPragmas = "#pragma GCC optimize(\"O3,unroll-loops\")\n#include <bits/stdc++.h>\n";
constexpr const char* kSeveral = "#include <algorithm>\n#include <iostream>\n#include <map>\n#include <vector>\n";

constexpr const char* kSorting = R"({}using namespace std;
int main() {{
    int n = {};
    cin >> n;
    vector<int> v(n);
    for (int& x : v) cin >> x;
    sort(v.begin(), v.end());
    for (int x : v) cout << x << ' ';
}}
)";

auto count_precompiled() {
    return std::ranges::count_if(list_files_below(user_folder("XDG_CACHE_HOME", ".cache")),
                                 [](const std::string& file) { return file.ends_with("/built/opening.h.gch"); });
}

/// `options` make the harness compile with `flags`, besides those of every build.
void recompile(benchmark::State& state, const char* opening, const Arguments& options, const Arguments& flags) {
    const TestFolder folder;
    folder.write({{"1.in", "3\n3 1 2\n"}, {"1.out", "1 2 3\n"}});
    // No other row, or earlier run, may have precompiled these lines.
    const std::string top = fmt::format("#define FOLDER \"{}\"\n{}", folder.at("").native(), opening);
    int edits = 0;
    const auto edit = [&] { write_file(folder.at("a.cpp"), fmt::format(kSorting, top, ++edits)); };
    const auto judging = [&] {
        edit();
        run_to_end(Arguments{JUDGE_EXECUTABLE, "test", folder.at("a.cpp")} + options);
    };
    const auto compiling = [&] {
        edit();
        run_to_end(Arguments{"g++", "-std=gnu++20", "-O2", "-pthread", "-o", folder.at("a"), folder.at("a.cpp")} +
                   flags);
    };
    const auto before = count_precompiled();
    judging();
    if (!eventually([&] { return count_precompiled() > before; })) throw Error("the header was not precompiled");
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

}  // namespace

}  // namespace judge
