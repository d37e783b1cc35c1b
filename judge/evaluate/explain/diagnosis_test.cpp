#include "evaluate/explain/diagnosis.h"

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(Diagnosing, APanicIsReadAsOldAndNewVersionsOfRustWriteIt) {
    const TestFolder folder;
    folder.write({{"a.rs", "fn main() {\n    x[9];\n}\n"}});
    const std::string file = folder.at("a.rs");
    for (const std::string& panic : {"thread 'main' panicked at " + file + ":2:5:\nindex 9, of 3\nnote: run with\n",
                                     "thread 'main' panicked at 'index 9, of 3', " + file + ":2:5\nnote: run with\n"}) {
        const Diagnosis found = diagnose(panic, file).value_or(Diagnosis());
        EXPECT_EQ(found.finding + '|' + found.source_line, "index 9, of 3|x[9];") << panic;
    }
}

TEST(Diagnosing, PascalsErrorGetsItsMeaningAndTheFirstLineOfTheUsersOwn) {
    const TestFolder folder;
    folder.write({{"a.pas", "begin\n  x := 1 div y;\nend.\n"}});
    const Diagnosis found = diagnose(
                                "Runtime error 200 at $0040\n  $0040  div,  line 7 of system.inc\n"
                                "  $0041  main,  line 2 of a.pas\n",
                                folder.at("a.pas"))
                                .value_or(Diagnosis());
    EXPECT_EQ(found.finding + '|' + found.source_line, "division by zero|x := 1 div y;");
}

TEST(Diagnosing, OtherWordsOnStderrAreNoFinding) {
    for (const char* text : {"", "debug: 5\n", "I panicked at ", "Runtime error 9"})
        EXPECT_FALSE(diagnose(text, "/nowhere/a.cpp")) << text;
}

}  // namespace
}  // namespace judge
