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
int run_bundle(const Options& options);
int run_doctor(const Options& options);
int run_completion(const Options& options);

// These are in online/: for judge as stand-ins that start judge-online, and for that in earnest.
int run_listen(const Options& options);
int run_submit(const Options& options);

}  // namespace judge
