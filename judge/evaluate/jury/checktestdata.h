// Validators in the language of DOMjudge's checktestdata, which has to be installed.
#pragma once

#include "model/problem.h"
#include "toolchain/program.h"

namespace judge {

inline bool is_checktestdata(const fs::path& source) {
    return source.extension() == ".ctd";
}

bool has_checktestdata();

/// It checks its stdin; rule_on_checktestdata() tells what it found.
Program checktestdata_program(Cache& cache, const Problem& problem, const fs::path& script);

}  // namespace judge
