#include <cstdio>

#include "benchmark/peers.h"

int main(int argc, char** argv) try {
    judge::read_peers(argc, argv);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    // The user's settings and cache have no say.
    const judge::TemporaryFolder home;
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME"}) setenv(variable, home.path().c_str(), 1);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& fault) {
    (void)std::fprintf(stderr, "%s\n", fault.what());
    return 2;
}
