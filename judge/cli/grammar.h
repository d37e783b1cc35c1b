// The command line as data. The parser, the help and shell completion are all made from it.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/options.h"

namespace judge {

struct Operand {
    const char* name;
    bool required;
    bool repeats;
    void (*set)(Options&, const std::string&);
};

struct Flag {
    const char* names;  ///< As in "-t,--time-limit".
    const char* value;  ///< What it takes, as in "S" or "a|b"; null if nothing.
    const char* help;
    void (*set)(Options&, const std::string&);
    bool bears_on_verdicts = false;

    std::string long_name() const { return names + std::string_view(names).find("--"); }
};

struct Subcommand {
    const char* name;
    const char* summary;
    int (*run)(const Options&);
    std::vector<Operand> operands;
    std::vector<Flag> flags;
    const char* notes;  ///< What its operands are, and examples.
};

const std::vector<Subcommand>& subcommands();

}  // namespace judge
