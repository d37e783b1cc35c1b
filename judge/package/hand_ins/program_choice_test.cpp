#include "package/hand_ins/program_choice.h"

#include <gtest/gtest.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

/// Returns the files that could start it, and after a bar all that are kept.
std::string choice_among(const FileTexts& files, bool is_whole = true) {
    const TestFolder folder;
    folder.write(files);
    Listing listing;
    listing.add(folder.top(), "");
    const ProgramChoice choice = choose_program(listing.files, built_in_languages(), is_whole);
    return joined(choice.main_files + Strings{"|"} + names_of(choice.files), " ");
}

const std::string kAsks = "print(input())\n";
const std::string kHasMain = "int main(void) { return 0; }\n";

TEST(ProgramChoice, WhatToolsMakeIsKnownByItsMark) {
    EXPECT_EQ(choice_among({{"a.py", kAsks}, {"mine/pyvenv.cfg", ""}, {"mine/bin/x.py", kAsks}}),
              "a.py | a.py mine/pyvenv.cfg");
    EXPECT_EQ(choice_among({{"a.py", "import lib.b"},
                            {"lib/b.py", kAsks},
                            {"pyvenv.cfg", ""},
                            {"lib/python3/site-packages/x.py", kAsks}}),
              "a.py | a.py lib/b.py pyvenv.cfg");
    EXPECT_EQ(choice_among({{"a.py", kAsks}, {"v/Scripts/activate", ""}, {"v/Scripts/x.py", kAsks}}), "a.py | a.py");
    EXPECT_EQ(choice_among({{"a.py", kAsks}, {"e/conda-meta/history", ""}, {"e/x.py", kAsks}}), "a.py | a.py");
    EXPECT_EQ(choice_among({{"a.c", kHasMain}, {"b/CMakeCache.txt", ""}, {"b/x.c", kHasMain}}), "a.c | a.c");
    EXPECT_EQ(choice_among({{"a.js", ""}, {"node_modules/x/index.js", ""}, {"Thumbs.db", ""}}), "a.js | a.js");
    EXPECT_EQ(choice_among({{"pom.xml", ""}, {"target/A.java", ""}}), "| pom.xml");
    EXPECT_EQ(choice_among({{"target/A.java", ""}}), "target/A.java | target/A.java");
}

TEST(ProgramChoice, UnitTestsAreLeftOut) {
    EXPECT_EQ(choice_among({{"a.py", kAsks}, {"test.py", "import a\nprint(a.f())"}, {"setup.py", "setup()"}}),
              "a.py | a.py");
    EXPECT_EQ(choice_among({{"a.py", kAsks}, {"checks.py", "import unittest, a\nunittest.main()"}}), "a.py | a.py");
    EXPECT_EQ(choice_among({{"a.c", kHasMain}, {"tests/b.c", kHasMain}, {"c.cpp", "#include <gtest/gtest.h>"}}),
              "a.c | a.c");
    EXPECT_EQ(choice_among({{"A.java", "void main() {}"}, {"ATest.java", "import org.junit.Test;"}}),
              "A.java | A.java");
    EXPECT_EQ(choice_among({{"a.py", "def f(): pass"}, {"test.py", "import a\nprint(a.f())"}}, false), "| a.py");
}

TEST(ProgramChoice, AProgramMayBeCalledAsATestIs) {
    EXPECT_EQ(choice_among({{"test.py", "import a\na.run()"}, {"a.py", "N = 1\ndef run():\n    input()\n"}}),
              "test.py | a.py test.py");
    EXPECT_EQ(choice_among({{"Test.java", "void main() {}"}, {"A.java", ""}}), "Test.java | A.java Test.java");
    EXPECT_EQ(choice_among({{"a.py", "import prime_test\n" + kAsks}, {"prime_test.py", ""}}),
              "a.py | a.py prime_test.py");
    EXPECT_EQ(choice_among({{"test/a.c", kHasMain}, {"test/b.c", ""}}), "test/a.c | test/a.c test/b.c");
    EXPECT_EQ(choice_among({{"a.py", "import unittest\n" + kAsks}, {"b.py", "def f(): pass"}}), "a.py | a.py b.py");
}

TEST(ProgramChoice, OnlyWhatCanRunIsARival) {
    EXPECT_EQ(choice_among({{"p/main.py", kAsks}, {"p/old.py", kAsks}, {"p/gen.c", kHasMain}}),
              "p/main.py | p/main.py p/old.py");
    EXPECT_EQ(choice_among({{"a.py", "import sys; print(1)"}, {"b.py", "def f(): pass"}}), "a.py | a.py b.py");
    EXPECT_EQ(choice_among({{"A.java", "void main() { B.f(); }"}, {"B.java", "void main() {}"}}),
              "A.java | A.java B.java");
    EXPECT_EQ(choice_among({{"a.c", kHasMain}, {"b.c", "#ifdef TRY\n" + kHasMain + "#endif\n"}}), "a.c | a.c b.c");
}

TEST(ProgramChoice, TheOnlyOneThatReadsGoesBeforeTheMainFileOfANewProject) {
    EXPECT_EQ(choice_among({{"main.py", "print('Hi')"}, {"sum.py", kAsks}}), "sum.py | main.py sum.py");
    EXPECT_EQ(choice_among({{"sum.py", kAsks}, {"tempCodeRunnerFile.py", kAsks}}), "sum.py | sum.py");
}

TEST(ProgramChoice, NoneIsChosenAmongEquals) {
    for (const FileTexts& files : {FileTexts{{"a.py", kAsks}, {"b.py", kAsks}},
                                   {{"a.py", kAsks}, {"test.py", kAsks}},
                                   {{"a.c", kHasMain}, {"b.c", kHasMain}},
                                   {{"a.c", kHasMain}, {"b.py", kAsks}},
                                   {{"main (1).py", kAsks}, {"main.py", kAsks}},
                                   {{"new/a.py", kAsks}, {"old/main.py", kAsks}}}) {
        const std::string both = files.begin()->first + ' ' + files.rbegin()->first;
        EXPECT_EQ(choice_among(files), fmt::format("{0} | {0}", both));
    }
}

}  // namespace
}  // namespace judge
