#include "source/standard_input.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(StandardInput, CommentsAndTextsDoNotNameIt) {
    EXPECT_FALSE(names_standard_input({Code("# stdin\n'''input()'''\nprint('stdin', my_input(1))", Syntax::python)}));
    EXPECT_FALSE(names_standard_input({Code("/* System.in */ String s = \"System.in\";", Syntax::java)}));
    EXPECT_TRUE(names_standard_input({Code("", Syntax::java), Code("new Scanner(System . in)", Syntax::java)}));
}

TEST(StandardInput, ImportingReadsItOnlyThroughCodeThatRuns) {
    for (const char* source :
         {"n = int(input())", "def f():\n    return open(0)\ndef main(): f()\nmain()", "print(f'{int(input())}')",
          "import sys\nread = sys.stdin.readline\nfor _ in range(2):\n    read()", "s = open('/dev/stdin')"})
        EXPECT_TRUE(reads_input_when_imported({Code(source, Syntax::python)})) << source;
    for (const char* source : {"from sys import stdin\ninput = stdin.readline\nsys.setrecursionlimit(9)",
                               "read = lambda: input()\ndef f():\n\tread()\nx = [0] * 9",
                               "def f(): input()\nif __name__ == '__main__':\n    f()"})
        EXPECT_FALSE(reads_input_when_imported({Code(source, Syntax::python)})) << source;

    const std::string function = "const main = () => {\nfs.readFileSync(0);\n};\n";
    EXPECT_TRUE(reads_input_when_imported({Code(function + "main();", Syntax::javascript)}));
    EXPECT_FALSE(
        reads_input_when_imported({Code(function + "if (require.main === module) {\nmain();\n}", Syntax::javascript)}));
}

}  // namespace
}  // namespace judge
