#include "benchmark/peers.h"

#include <map>
#include <optional>

#include "base/text.h"

namespace judge {
namespace {

std::multimap<std::string, Arguments>& peers() {
    static std::multimap<std::string, Arguments> by_row;
    return by_row;
}

}  // namespace

void read_peers(int& argc, char** argv) {
    int kept = 1;
    for (int i = 1; i < argc; ++i) {
        if (std::string_view(argv[i]) != "--peer") {
            argv[kept++] = argv[i];
            continue;
        }
        const std::string value = ++i < argc ? argv[i] : "";
        const std::size_t sign = value.find('=');
        const Arguments command = split_words(value.substr(sign + 1));
        if (sign == std::string::npos || command.empty()) throw Error("--peer takes ROW=COMMAND, not \"{}\"", value);
        peers().emplace(value.substr(0, sign), command);
    }
    argc = kept;
}

std::vector<Contestant> with_peers(std::vector<Contestant> contestants, const std::string& row,
                                   const Placeholders& values, const fs::path& input) {
    for (const auto& [name, pattern] : peers()) {
        if (name != row) continue;
        const Arguments command = fill_in(pattern, values);
        contestants.push_back(
            {fs::path(command.front()).filename(), [=] { run_to_end(command, std::nullopt, input); }, 3});
    }
    return contestants;
}

}  // namespace judge
