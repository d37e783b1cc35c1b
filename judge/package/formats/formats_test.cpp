#include "package/formats/formats.h"

#include <gmock/gmock.h>

#include "package/formats/icpc.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::optional<Duration> limit_in_toml(const std::string& text) {
    const TestFolder folder;
    folder.write({{"info.toml", text}});
    return read_descriptions(folder.top()).problem.limits.time;
}

TEST(LibraryChecker, InfoIsReadAsToml) {
    for (const char* text : {"timelimit = 10", "\"timelimit\" = 1_0.0 # s\r\n", "\xEF\xBB\xBFtimelimit=1e1",
                             "title = '''\ntimelimit = 1\n[x]\n'''\ntimelimit = 10\n[[tests]]\ntimelimit = 3\n"})
        EXPECT_EQ(limit_in_toml(text), 10s) << text;
    EXPECT_EQ(limit_in_toml("[params]\ntimelimit = 3\n"), std::nullopt);
}

TEST(LibraryChecker, BadTomlNamesItsLine) {
    const auto refusal = [](const std::string& text) { return error_from([&] { limit_in_toml(text); }); };
    EXPECT_THAT(refusal("a = 1\ntimelimit: 5\n"), HasSubstr("info.toml:2: not valid TOML"));
    for (const std::string value : {"'5'", "nan", "0", "[5]"})
        EXPECT_THAT(refusal("\ntimelimit = " + value), HasSubstr("info.toml:2: timelimit should be a number"));
    EXPECT_THAT(refusal(std::string(1 << 20, '#')), HasSubstr("larger than the limit"));
    std::string deepest = "a";
    while (deepest.size() + 10 < kLargestToml.count) deepest += ".a";
    EXPECT_EQ(refusal(deepest + " = 1"), "no error");
}

TEST(Packages, FoldersBecomeATreeOfGroupsThatInheritTheirSettings) {
    const TestFolder folder;
    folder.write({{"problem.yaml", "license: cc0\n"},
                  {"data/secret/testdata.yaml", "output_validator_flags: case_sensitive\n"},
                  {"data/secret/a-1.in", ""},
                  {"data/secret/a/testdata.yaml", "input_validator_flags: small\n"},
                  {"data/secret/a/1.in", ""},
                  {"data/secret/a/deep/1.in", ""},
                  {"data/secret/a/z.in", ""},
                  {"data/secret/b.in", ""},
                  {"data/invalid_input/1.in", ""}});
    const Problem problem = read_package(folder.top());
    ASSERT_EQ(problem.root.groups.size(), 1);
    const Group& secret = problem.root.groups[0];
    ASSERT_EQ(std::pair(secret.cases.size(), secret.groups.size()), std::pair(2UL, 1UL));
    EXPECT_EQ(secret.groups[0].cases.size(), 2);
    const CaseSettings& deep = *secret.groups[0].groups.at(0).settings;
    EXPECT_FALSE(deep.comparison.ignore_case);
    EXPECT_EQ(deep.validator_arguments.at(""), Strings{"small"});
    EXPECT_TRUE(secret.settings->validator_arguments.empty());
    EXPECT_EQ(problem.metadata.document["license"].text(), "cc0");
    EXPECT_EQ(problem.limits.time, std::nullopt);
}

}  // namespace
}  // namespace judge
