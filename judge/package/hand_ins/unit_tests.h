#pragma once

#include <string>
#include <vector>

#include "source/code.h"
#include "source/language.h"

namespace judge {

/// One of a student's sources.
struct WorkSource {
    std::string name;  ///< It is relative to the folder that has them all.
    const Language* language;
    Code code;

    std::string stem() const { return fs::path(name).stem(); }
    bool reads_input() const;
    /// Whether starting it would run anything: it has a main(), or is a script that does more than define names.
    bool can_run() const;
    /// Whether it imports the other, or has the name of its class or module in its code.
    bool uses(const WorkSource& other) const;
};

using WorkSources = std::vector<const WorkSource*>;

/// Leaves out unit tests and the scripts of build tools. A file that is only called as a test is stays if the program
/// needs it, or is that file and `is_whole` asks for one that starts by itself.
WorkSources without_unit_tests(const WorkSources& sources, bool is_whole);

}  // namespace judge
