#include <algorithm>
#include <string>

#include "base/paths.h"
#include "benchmark/race.h"
#include "testing/child.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

void recompile(benchmark::State& state) {
    const TestFolder folder;
    folder.write({{"1.in", "3\n3 1 2\n"}, {"1.out", "1 2 3\n"}});
    int edits = 0;
    const auto edit = [&] {
        write_file(folder.at("a.cpp"), fmt::format(R"(#include <bits/stdc++.h>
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
        run_to_end({JUDGE_EXECUTABLE, "test", folder.at("a.cpp")});
    };
    const auto compiling = [&] {
        edit();
        run_to_end({"g++", "-std=gnu++20", "-O2", "-o", folder.at("a"), folder.at("a.cpp")});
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
