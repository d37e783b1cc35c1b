#include <map>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"

namespace judge {
namespace {

TEST(IncludeGraph, AModuleIncludesOnlyThoseBelowIt) {
    const std::map<std::string, int> levels{{"base", 0},    {"model", 1},    {"launcher", 1},  {"process", 2},
                                            {"compare", 2}, {"shrink", 2},   {"toolchain", 3}, {"package", 4},
                                            {"report", 4},  {"evaluate", 5}, {"corpus", 6},    {"export", 5},
                                            {"verify", 7},  {"stress", 7},   {"remote", 7},    {"mutate", 8},
                                            {"cli", 9},     {"kit", 0},      {"testing", 10},  {"benchmark", 11}};
    const fs::path top = installation().kit / "judge";
    std::size_t includes = 0;
    for (const std::string& file : list_files_below(top)) {
        const std::string module = file.substr(0, file.find('/'));
        if ((!file.ends_with(".h") && !file.ends_with(".cpp")) || file.ends_with("_test.cpp")) continue;
        const std::string source = read_file(top / file);
        for (const std::string_view line : split(source, '\n')) {
            if (!line.starts_with("#include \"") || !contains(line, "/")) continue;
            const std::string included(line.substr(10, line.find('/') - 10));
            EXPECT_TRUE(included == module || levels.at(included) < levels.at(module)) << file << ": " << line;
            ++includes;
        }
    }
    EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace judge
