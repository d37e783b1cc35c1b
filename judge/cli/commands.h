// Each returns the exit status.

#pragma once

#include "cli/options.h"

namespace judge {

int run_test(const Options& options);
int run_verify(const Options& options);
int run_generate(const Options& options);
int run_stress(const Options& options);
int run_shrink(const Options& options);
int run_mutate(const Options& options);
int run_diff(const Options& options);
int run_report(const Options& options);
int run_new(const Options& options);
int run_export(const Options& options);
int run_doctor(const Options& options);

}  // namespace judge
