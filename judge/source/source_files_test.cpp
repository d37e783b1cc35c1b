#include "source/source_files.h"

#include <gmock/gmock.h>

#include "source/definitions.h"
#include "testing/test_folder.h"
#include "toolchain/placeholders.h"

namespace judge {
namespace {

TEST(SourceFiles, JavaIsNamedAfterItsClasses) {
    const JavaNames names =
        java_names("package a.b; // public class No\npublic class Pair {} class Start { static void main() {} }", "x");
    EXPECT_EQ(names.file, "Pair");
    EXPECT_EQ(names.main_class, "a.b.Start");
}

TEST(SourceFiles, WhatFillsAPlaceholderIsNotReadAgain) {
    EXPECT_THAT(fill_in({"{flags}", "-o{main}"}, {{"flags", {"a", "b"}}, {"main", {"{flags}"}}}),
                testing::ElementsAre("a", "b", "-o{flags}"));
}

TEST(SourceFiles, AHelperClassWithAMainOfItsOwnIsNotStarted) {
    const std::string main = " { public static void main(String[] a) {} }\n";
    EXPECT_EQ(java_names("class Dsu" + main + "class Main" + main + "class Z" + main, "a").main_class, "Main");
    EXPECT_EQ(java_names("class Main" + main + "public class B" + main, "a").main_class, "B");
    EXPECT_EQ(java_names("class First" + main + "class Dsu" + main, "a").main_class, "First");
}

TEST(SourceFiles, AFoldersMainFileIsTheOneThatCanOnlyBeIt) {
    const auto possible = [languages = built_in_languages()](const FileTexts& files) {
        const TestFolder folder;
        folder.write(files);
        const SourceFiles sources = gather_sources(folder.top(), *language_of_program(folder.top(), languages));
        return joined(Strings{sources.files.front()} + sources.rivals, " ");
    };
    EXPECT_EQ(possible({{"a.py", ""}, {"z.py", "import a\nfrom lib.b import c\n"}, {"lib/unused.py", ""}}), "z.py");
    EXPECT_EQ(possible({{"brute.py", ""}, {"main.py", ""}, {"gen.cpp", ""}}), "main.py");
    EXPECT_EQ(possible({{"A.java", "// main()"}, {"B.java", "void main ()"}}), "B.java");
    EXPECT_EQ(possible({{"sol.py", ""}, {"test_sol.py", "import sol"}}), "sol.py");
    EXPECT_EQ(possible({{"a.js", ""}, {"b.js", "const c = require('./a');"}}), "b.js");
    EXPECT_EQ(possible({{"a.py", "import sys as b; b = 1\nfrom os import b # import b"}, {"b.py", ""}}), "a.py b.py");
    EXPECT_EQ(possible({{"anna/main.rs", "fn main() {}"}, {"bob/main.rs", "fn main() {}"}}),
              "anna/main.rs bob/main.rs");
}

}  // namespace
}  // namespace judge
