#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>

#include "benchmark/floor.h"
#include "kit/kit.h"

namespace judge {
namespace {

void write_rounds(const fs::path& path, int count) {
    std::vector<std::string> deck;
    for (const char rank : std::string_view("A23456789TJQK")) {
        for (const char suit : std::string_view("cdhs")) deck.push_back({rank, suit});
    }
    kit::Random random(1);
    PendingFile file(path);
    for (int round = 0; round < count; ++round) {
        random.shuffle(deck);
        file.write(fmt::format("{}\n{}\n", random.between(1, 10), fmt::join(deck, " ")));
    }
    file.commit();
}

void million_rounds(benchmark::State& state) {
    const std::string ours = SOLUTION_PROGRAMS "/secret_cards";
    const std::string plain = SOLUTION_PROGRAMS "/plain_cards";
    const TemporaryFolder folder;
    const fs::path few = folder.path() / "few";
    const fs::path many = folder.path() / "many";
    write_rounds(few, 1000);
    write_rounds(many, 1'000'000);
    if (output_of({ours}, open_to_read(few).get()) != output_of({plain}, open_to_read(few).get()))
        throw Error("the two solutions disagree");
    race(state, {{"secret_cards", [&] { run_to_end({ours}, 0, many); }},
                 {"cin >> string", [&] { run_to_end({plain}, 0, many); }}});
}
BENCHMARK(million_rounds)->Iterations(5)->UseManualTime();

}  // namespace

}  // namespace judge
