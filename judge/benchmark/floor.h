#pragma once

#include <string>

#include "benchmark/race.h"

namespace judge {

/// What the program prints, at the least cost: a spawn and a pipe.
std::string output_of(const Arguments& arguments, int input);

/// Runs a program on FOLDER/N.in for each N from 1 to `count`, on that many threads, and compares bytes with N.out.
void run_floor(const Arguments& program, const fs::path& folder, std::size_t count, std::size_t threads);

}  // namespace judge
