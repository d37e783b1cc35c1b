#include "base/config_value.h"

#include <string>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

std::string parse_error(const std::string& text) {
    return error_from([&] { ConfigValue::parse(text, "f.yaml"); });
}

TEST(ConfigValue, AWrongValueNamesItsLineAndWhatWouldBeRight) {
    const ConfigValue file = ConfigValue::parse("a: 1\nb:\n  c: soon\n", "f.yaml");
    EXPECT_EQ(file["a"].whole_number(0, 9), 1);
    EXPECT_EQ(error_from([&] { file["b"]["c"].number(1, 9); }),
              "f.yaml:3: c should be a number from 1 to 9, but is \"soon\"");
    EXPECT_EQ(parse_error("a: 1\na: 2\n"), "f.yaml:2: a is set twice; keep one");
}

TEST(ConfigValue, VastOrEndlessDocumentsAreRefused) {
    EXPECT_THAT(parse_error(std::string(100, '[') + std::string(100, ']')),
                testing::HasSubstr("deeper than the limit"));
    EXPECT_THAT(parse_error("&a [*a]"), testing::HasSubstr("deeper than the limit"));
    std::string bomb = "k0: &k0 [x, x]\n";
    for (int i = 1; i < 40; ++i) bomb += fmt::format("k{0}: &k{0} [*k{1}, *k{1}]\n", i, i - 1);
    EXPECT_THAT(parse_error(bomb), testing::HasSubstr("expands to more than the limit"));
}

RC_GTEST_PROP(ConfigValue, AnyTextIsReadOrRefusedByName, ()) {
    const std::string text =
        *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1:- \n\t[]{},&*!|>'\"#?%")));
    const std::string message = parse_error(text);
    RC_ASSERT(message == "no error" || message.starts_with("f.yaml"));
}

}  // namespace
}  // namespace judge
