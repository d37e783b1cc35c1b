#include "toolchain/precompiled/opening.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

class Openings : public testing::Test {
protected:
    Opening opening(const std::string& source) const {
        folder_.write({{"a.cpp", source}});
        return opening_of(folder_.at("a.cpp"), {folder_.at("lib")}, "all.h").value_or(Opening());
    }

    /// Its lines, without those that save and restore macros and options.
    std::string text_of(const std::string& source) const {
        const std::string header = opening(source).header;
        std::string text;
        for (const std::string_view line : split(header, '\n')) {
            if (contains(line, "pop_")) break;
            if (!contains(line, "push_") && !contains(line, "JUDGE_")) text.append(line) += '\n';
        }
        return text;
    }

    TestFolder folder_;
};

TEST_F(Openings, CommentsLineEndsAndSpacingDoNotKeepSourcesApart) {
    const std::string plain = "#pragma GCC optimize(\"O3\")\n#include <all.h>\n";
    EXPECT_EQ(text_of(plain + "int main() {}\n"), plain);
    EXPECT_EQ(
        text_of("\xEF\xBB\xBF/* Ann's\r\n A */\r\n # pragma GCC \\\r\noptimize(\"O3\") // x\r\n#include\"all.h\""),
        plain);
}

TEST_F(Openings, ACommentNeitherEndsALineNorHidesInALiteral) {
    EXPECT_EQ(text_of("#if A /*\n*/|| B\n#define C \"/*\"\n#include <a>\n#endif\n"),
              "#if A || B\n#define C \"/*\"\n#include <a>\n#endif\n");
    EXPECT_EQ(text_of("// a \\ \n#include <all.h>\n"), "");
}

TEST_F(Openings, ItEndsWithTheLastHeaderThatIsWorthIt) {
    EXPECT_EQ(text_of("#include <all.h>\n#include <map>\n#define N 5\n"), "#include <all.h>\n");
    const std::string tree = "#include <all.h>\nusing namespace std;\n#define N 5\n#include <ext/tree.hpp>\n";
    EXPECT_EQ(text_of(tree + "#define M 6\n"), tree);
}

TEST_F(Openings, ItEndsAtWhatCannotBeReadTwice) {
    for (const std::string line : {"int x;", "#pragma pack(1)", "#define NDEBUG", "#include HEADER", "#line 7",
                                   "#if __has_include(\"b.h\")\n#endif", "#define S R\"(\n)\"",
                                   "#pragma GCC optimize(\"Ofast\")", "#endif", "#define A 1\\\n2", "// ?\?/"}) {
        EXPECT_EQ(text_of("#include <a>\n" + line + "\n#include <b>\n"), "#include <a>\n") << line;
    }
}

TEST_F(Openings, ConditionsAreKeptUpToTheFirstCodeInAnyBranch) {
    const std::string top = "#ifdef L\n#define D\n#else\n#include <a>\n#endif\n#if 1\n#include <b>\n";
    EXPECT_EQ(text_of(top + "int x;\n#else\n#include <c>\n#endif\n"), top + "#endif\n");
}

TEST_F(Openings, ALocalHeaderGivesItsOwnLeadingLines) {
    folder_.write({{"t.h", "#pragma once\n#include <u.h>\n#include <c>\n"},
                   {"lib/u.h", "#ifndef U\n#define U\n#include <b>\nint x;\n#endif\n"}});
    const std::string source = "#include <a>\n#include \"t.h\"\n";
    EXPECT_EQ(text_of(source), "#include <a>\n#ifndef U\n#define U\n#include <b>\n#endif\n");
    EXPECT_THAT(opening(source).places, testing::ElementsAre(testing::Pair(2, testing::EndsWith("/a.cpp:1"))));
}

TEST_F(Openings, AllMacrosThatItSetsOrTestsMustBeItsOwn) {
    EXPECT_THAT(opening("#define A B\n#if A > C\n#undef D\n#endif\n#include <a>\n").macros,
                testing::ElementsAre("A", "B", "C", "D"));
}

}  // namespace
}  // namespace judge
