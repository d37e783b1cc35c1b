#include "toolchain/source_files.h"

#include <gmock/gmock.h>

#include "toolchain/dependencies.h"
#include "toolchain/placeholders.h"
#include "toolchain/precompiled.h"

namespace judge {
namespace {

TEST(SourceFiles, JavaIsNamedAfterItsClasses) {
    const JavaNames names =
        java_names("package a.b; // public class No\npublic class Pair {} class Start { static void main() {} }", "x");
    EXPECT_EQ(names.file, "Pair");
    EXPECT_EQ(names.main_class, "a.b.Start");
}

TEST(SourceFiles, OnlyCommentsMayPrecedeAPrecompiledHeader) {
    EXPECT_TRUE(opens_with_include("/* a */ // b\n # include<all.h>\n", "all.h"));
    EXPECT_FALSE(opens_with_include("#define A\n#include <all.h>\n", "all.h"));
    EXPECT_FALSE(opens_with_include("// a \\\n#include <all.h>\n", "all.h"));
}

TEST(SourceFiles, MakeRulesAreReadWithTheirEscapes) {
    EXPECT_THAT(parse_make_rules("program: /a\\ b/$$x.c \\\n /usr/include/stdio.h /k.h\n"),
                testing::ElementsAre("/a b/$x.c", "/k.h", "/usr/include/stdio.h"));
}

TEST(SourceFiles, WhatFillsAPlaceholderIsNotReadAgain) {
    EXPECT_THAT(fill_in({"{flags}", "-o{main}"}, {{"flags", {"a", "b"}}, {"main", {"{flags}"}}}),
                testing::ElementsAre("a", "b", "-o{flags}"));
}

}  // namespace
}  // namespace judge
