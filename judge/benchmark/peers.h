#pragma once

#include <string>
#include <vector>

#include "benchmark/race.h"
#include "toolchain/placeholders.h"

namespace judge {

/// Takes each `--peer ROW=COMMAND` out of the command line. docs/speed.md lists the placeholders.
void read_peers(int& argc, char** argv);

/// The contestants, followed by the peers for that row. Each gets `input` on stdin.
std::vector<Contestant> with_peers(std::vector<Contestant> contestants, const std::string& row,
                                   const Placeholders& values, const fs::path& input = "/dev/null");

}  // namespace judge
