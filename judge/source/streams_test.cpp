#include "source/streams.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(StandardInput, CommentsAndTextsDoNotNameIt) {
    EXPECT_FALSE(names_standard_input({Code("# stdin\n'''input()'''\nprint('stdin', my_input(1))", Syntax::python)}));
    EXPECT_FALSE(names_standard_input({Code("/* System.in */ String s = \"System.in\";", Syntax::java)}));
    EXPECT_TRUE(names_standard_input({Code("", Syntax::java), Code("new Scanner(System . in)", Syntax::java)}));
}

TEST(StandardInput, CodeInAFormatNamesIt) {
    EXPECT_TRUE(names_standard_input({Code("print(f'{int(input())}')", Syntax::python)}));
    EXPECT_FALSE(names_standard_input({Code("print(f'input() {a} stdin', '{input()}')", Syntax::python)}));
}

TEST(StandardInput, ImportingReadsOnlyThroughACallThatRuns) {
    for (const char* source :
         {"def main(): input()\nmain()", "for line in sys.stdin: pass", "a = sys.stdin.buffer.read()"})
        EXPECT_TRUE(reads_when_imported({Code(source, Syntax::python)})) << source;
    for (const char* source :
         {"input = sys.stdin.readline", "if __name__ == '__main__':\n    input()", "open('a').read()"})
        EXPECT_FALSE(reads_when_imported({Code(source, Syntax::python)})) << source;
}

TEST(StandardOutput, ImportingPrintsOnlyThroughCodeThatRuns) {
    for (const char* source : {"print(1)", "def f():\n    print(1)\ndef main(): f()\nmain()",
                               "for _ in range(2):\n    n = 1\n    sys.stdout.write('')"})
        EXPECT_TRUE(prints_when_imported({Code(source, Syntax::python)})) << source;
    for (const char* source :
         {"read, write = sys.stdin.read, sys.stdout.write\nprint(1, file=sys.stderr)",
          "say = lambda: print(1)\ndef f():\n\tsay()\nx = [0] * 9",
          "def f(): print(1)\nif __name__ == '__main__':\n    f()", "if '__main__' == __name__:\n    print(1)"})
        EXPECT_FALSE(prints_when_imported({Code(source, Syntax::python)})) << source;

    const std::string function = "const main = () => {\nconsole.log(1);\n};\n";
    EXPECT_TRUE(prints_when_imported({Code(function + "main();", Syntax::javascript)}));
    EXPECT_FALSE(
        prints_when_imported({Code(function + "if (require.main === module) {\nmain();\n}", Syntax::javascript)}));
}

}  // namespace
}  // namespace judge
