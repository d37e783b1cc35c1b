#pragma once

#include <string>
#include <vector>

#include "model/case.h"

namespace judge {

/// A generator, and how often to call it.
struct Series {
    std::string name;
    fs::path generator;
    Strings arguments;  ///< They follow the seed.
    std::size_t count = 1;
    std::string description = {};
};

/// How to make the cases that a problem does not store.
struct Recipe {
    std::string group;     ///< Where they belong in the tree. That group is empty until the problem is prepared.
    fs::path folder;       ///< Where their files belong.
    fs::path hashes_file;  ///< What those files must be.
    std::vector<Series> series;
};

}  // namespace judge
