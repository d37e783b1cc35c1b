#include "toolchain/precompiled/opening.h"

#include <gmock/gmock.h>

#include "testing/test_folder.h"
#include "toolchain/precompiled/opening_reader.h"

namespace judge {
namespace {

class Openings : public testing::Test {
protected:
    std::vector<OpeningLine> lines_of(const std::string& source) const {
        folder_.write({{"a.cpp", source}});
        return read_opening_lines(folder_.at("a.cpp"), {folder_.at("lib")}, "all.h");
    }

    std::string text_of(const std::string& source) const {
        std::string text;
        for (const OpeningLine& line : lines_of(source)) text += std::string(trim(line.text)) + '\n';
        return replace_all(text, "JUDGE_OPENING_HAS_ENDED", "ENDED");
    }

    TestFolder folder_;
};

TEST_F(Openings, CommentsLineEndsAndSpacingDoNotKeepSourcesApart) {
    const std::string plain = "#pragma GCC optimize(\"O3\")\n#include <all.h>\n";
    EXPECT_EQ(text_of(plain + "int main() {}\n"), plain);
    EXPECT_EQ(
        text_of("\xEF\xBB\xBF/* Ann's\r\n A */\r\n # pragma GCC opti\\\r\nmize(\"O3\") // x\r\n#include\"all.h\""),
        plain);
}

TEST_F(Openings, ACommentNeitherEndsALineNorHidesInALiteral) {
    EXPECT_EQ(text_of("#if A /*\n*/|| B\n#define C \"/*\"\n#include <a>\n#endif\n"),
              "#if A  || B\n#define C \"/*\"\n#include <a>\n#endif\n");
    EXPECT_EQ(text_of("// a \\ \n#include <all.h>\n"), "");
}

TEST_F(Openings, ItEndsWithTheLastHeaderThatIsWorthIt) {
    EXPECT_EQ(text_of("#include <all.h>\n#include <map>\n#define N 5\n"), "#include <all.h>\n");
    const std::string tree = "#include <all.h>\nusing namespace std;\n#define N 5\n#include <ext/tree.hpp>\n";
    EXPECT_EQ(text_of(tree + "#define M 6\n"), tree);
}

TEST_F(Openings, ItEndsAtWhatCannotBeReadTwice) {
    for (const std::string line :
         {"int x;", "#pragma pack(1)", "#define NDEBUG", "#include HEADER", "#line 7",
          "#if __has_include(\"b.h\")\n#endif", "#define S R\"(\n)\"", "#pragma GCC optimize(\"Ofast\")", "#endif"}) {
        EXPECT_EQ(text_of("#include <a>\n" + line + "\n#include <b>\n"), "#include <a>\n") << line;
    }
}

TEST_F(Openings, CodeInABranchEndsItOnlyWhereThatBranchIsTaken) {
    EXPECT_EQ(text_of("#ifdef L\nint x;\n#if 1\n#else\n#endif\n#include <a>\n#else\n#include <b>\nint y;\n#endif\n"),
              "#ifdef L\n#define ENDED\n#else\n#ifndef ENDED\n#include <b>\n#endif\n#endif\n");
}

TEST_F(Openings, ALocalHeaderGivesItsOwnLeadingLines) {
    folder_.write({{"t.h", "#pragma once\n#include <u.h>\n#include <c>\n"},
                   {"lib/u.h", "#ifndef U\n#define U\n#include <b>\nint x;\n#endif\n"}});
    const std::string source = "#include <a>\n#include \"t.h\"\n";
    EXPECT_EQ(text_of(source), "#include <a>\n#ifndef U\n#define U\n#include <b>\n#endif\n");
    EXPECT_THAT(opening_of(lines_of(source)).places.rbegin()->second,
                testing::ElementsAre(testing::EndsWith("/lib/u.h:3"), testing::EndsWith("/t.h:2"),
                                     testing::EndsWith("/a.cpp:2")));
}

TEST_F(Openings, AllMacrosThatItSetsOrTestsMustBeItsOwn) {
    const Opening opening = opening_of(lines_of("#define A B\n#if A > C\n#undef D\n#endif\n#include <a>\n"));
    EXPECT_THAT(opening.macros, testing::ElementsAre("A", "B", "C", "D"));
    EXPECT_TRUE(sets_any_of("int x;\n # undef D\n", opening.macros));
    EXPECT_FALSE(sets_any_of("#ifdef A\n#define AB A\n#endif\n", opening.macros));
}

}  // namespace
}  // namespace judge
