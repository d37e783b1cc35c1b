#include <cstdint>
#include <string>
#include <string_view>

#include "benchmark/race.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// 16 MiB: a count, and so many lines, of which one in the middle has a Z. It is written in pieces, since the peak
/// memory of a child starts at that of its parent.
void write_lines(const fs::path& path, std::string_view line) {
    constexpr std::size_t kPieces = 256;
    const std::size_t each = kibibytes(64).count / line.size();
    std::string piece;
    for (std::size_t done = 0; done < each; ++done) piece += line;
    PendingFile file(path);
    file.write(std::to_string(kPieces * each) + '\n');
    for (std::size_t done = 0; done < kPieces; ++done) file.write(done == kPieces / 3 ? 'Z' + piece.substr(1) : piece);
    file.commit();
}

/// The format is inferred, and the solution is wrong wherever there is a Z.
void shrink_memory(benchmark::State& state, std::string_view line) {
    const TestFolder folder;
    folder.write({{"good", "#!/bin/sh\necho 0\n"}, {"bad", "#!/bin/sh\ngrep -c Z\nexit 0\n"}});
    const fs::path input = folder.at("big.in");
    write_lines(input, line);
    const auto shrinking = [&] {
        const Bytes peak = run_to_end({JUDGE_EXECUTABLE, "shrink", folder.at("bad"), input, "--reference",
                                       folder.at("good"), "-o", folder.at("small.in")},
                                      1);
        state.counters["peak/size"] = static_cast<double>(peak.count) / static_cast<double>(fs::file_size(input));
        state.counters["bytes left"] = static_cast<double>(fs::file_size(folder.at("small.in")));
    };
    race(state, {{"judge", shrinking, 3}});
}
BENCHMARK_CAPTURE(shrink_memory, short_lines, "a 1 2\n")->Iterations(3)->UseManualTime();
BENCHMARK_CAPTURE(shrink_memory, one_character_lines, "a\n")->Iterations(3)->UseManualTime();

}  // namespace
}  // namespace judge
