#include <unistd.h>

#include <string>
#include <vector>

#include "base/installation.h"
#include "cli/commands.h"

namespace judge {
namespace {

/// Loading libcurl takes several milliseconds, which every `judge test` would pay. So the commands that need the
/// network are in a second executable, which parses the same command line again.
[[noreturn]] void hand_over(const Options& options) {
    std::vector<std::string> words = options.command_line;
    words.insert(words.begin(), installation().online);
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    execv(arguments.front(), arguments.data());
    throw_errno("cannot start {}", installation().online);
}

}  // namespace

int run_listen(const Options& options) {
    hand_over(options);
}

int run_submit(const Options& options) {
    hand_over(options);
}

}  // namespace judge
