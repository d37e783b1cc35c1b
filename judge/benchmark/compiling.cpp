#include <algorithm>
#include <string>

#include "base/paths.h"
#include "benchmark/race.h"
#include "testing/child.h"
#include "testing/playground.h"

namespace judge {
namespace {

void recompile(benchmark::State& state) {
    const Playground ground;
    ground.write({{"1.in", "3\n3 1 2\n"}, {"1.out", "1 2 3\n"}});
    int edits = 0;
    const auto edit = [&] {
        write_file(ground.at("a.cpp"), fmt::format(R"(#include <bits/stdc++.h>
using namespace std;
int main() {{
    int n = {};
    cin >> n;
    vector<int> v(n);
    for (int& x : v) cin >> x;
    sort(v.begin(), v.end());
    for (int x : v) cout << x << ' ';
}}
)",
                                                   ++edits));
    };
    const auto judging = [&] {
        edit();
        run_to_end({JUDGE_EXECUTABLE, "test", ground.at("a.cpp")});
    };
    const auto compiling = [&] {
        edit();
        run_to_end({"g++", "-std=gnu++20", "-O2", "-o", ground.at("a"), ground.at("a.cpp")});
    };
    judging();
    const auto is_precompiled = [] {
        return std::ranges::any_of(list_files_below(user_folder("XDG_CACHE_HOME", ".cache")),
                                   [](const std::string& file) {
                                       return file.ends_with(".gch") && file.find("/judge-") == std::string::npos;
                                   });
    };
    if (!eventually(is_precompiled)) throw Error("the header was not precompiled");
    race(state, {{"judge", judging}, {"g++", compiling}});
}
BENCHMARK(recompile)->Iterations(9)->UseManualTime();

}  // namespace

}  // namespace judge
