#include "base/text.h"

#include <algorithm>
#include <array>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/escape.h"
#include "base/glob.h"

namespace judge {
namespace {

TEST(Text, NaturalOrderGoesByValue) {
    Strings names{"a10", "a2", "10", "a02b", "9", "a", "100000000000000000000000"};
    std::ranges::sort(names, natural_less);
    EXPECT_THAT(names, testing::ElementsAre("9", "10", "100000000000000000000000", "a", "a2", "a02b", "a10"));
}

RC_GTEST_PROP(Text, NaturalOrderIsStrictAndTotal, ()) {
    const auto name = rc::gen::container<std::string>(rc::gen::element('0', '1', '9', 'a', '-'));
    const std::array<std::string, 3> three{*rc::gen::resize(5, name), *rc::gen::resize(5, name),
                                           *rc::gen::resize(5, name)};
    const auto& [a, b, c] = three;
    RC_ASSERT((a == b ? 0 : 1) == int{natural_less(a, b)} + int{natural_less(b, a)});
    if (natural_less(a, b) && natural_less(b, c)) RC_ASSERT(natural_less(a, c));
}

RC_GTEST_PROP(Text, PrintableTextHasNoControlBytesAndStaysAsItIs, (const std::string& bytes)) {
    const std::string text = printable(bytes);
    RC_ASSERT(std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }));
    RC_ASSERT(printable(text) == text);
    RC_ASSERT(width_of(keep_start(text, 10)) <= 10U && width_of(keep_end(text, 10)) <= 10U);
}

TEST(Text, InvisibleCharactersAreSpelledOut) {
    EXPECT_EQ(printable("é\xC2\xA0\xC2\x9B\xFF"), "é\\u00a0\\u009b\\xff");
    EXPECT_EQ(shell_quoted("it's $(x)"), "'it'\\''s $(x)'");
    EXPECT_EQ(shell_quoted("a\nb"), R"sh("$(printf 'a\012b')")sh");
    EXPECT_EQ(shell_quoted("a\n"), "$'a\\n'");
}

TEST(Text, AGlobCoversWhatLiesBelowItsMatch) {
    EXPECT_TRUE(covers("secret", "secret/a/1"));
    EXPECT_TRUE(covers("s*/{a,b}", "secret/b/1"));
    EXPECT_TRUE(covers("case[1]", "case[1]"));
    EXPECT_FALSE(covers("sample/1", "sample/10"));
    EXPECT_FALSE(covers("*1", "sample/1"));
}

}  // namespace
}  // namespace judge
