#include "evaluate/jury/testing_tool.h"

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

Verdict verdict_after(int status, const std::string& printed, std::optional<bool> has_accepted) {
    Outcome outcome;
    outcome.ending = Ending::exited;
    outcome.code = status;
    outcome.error_output = printed;
    return rule_on_testing_tool({"the tool", Convention::testing_tool, outcome, {}}, has_accepted).verdict;
}

TEST(TestingTool, IsToldFromAnInteractorByItsSource) {
    const TestFolder folder;
    folder.write({{"a.py", "p = subprocess.Popen(sys.argv[1:])"},
                  {"b.py", "p = subprocess.Popen(['./model'])\nsys.exit(42 if good else 43)"},
                  {"testing_tool.py", "random.seed(42)\np = Popen(sys.argv[1:])"},
                  {"tool.py", "print(input())  # Popen( is not needed"}});
    EXPECT_TRUE(looks_like_testing_tool(folder.at("a.py")));
    EXPECT_FALSE(looks_like_testing_tool(folder.at("b.py")));
    EXPECT_TRUE(looks_like_testing_tool(folder.at("testing_tool.py")));
    EXPECT_FALSE(looks_like_testing_tool(folder.at("tool.py")));
}

TEST(TestingTool, GetsItsInputAsItsCodeTakesIt) {
    const auto input_of = [](const std::string& source) { return input_of_tool({Code(source, Syntax::python)}); };
    EXPECT_EQ(input_of("p.add_argument(\n  '-f', dest='x')").arguments_for("1.in"), (Strings{"-f", "1.in"}));
    EXPECT_EQ(input_of("p.add_argument(\"--input-file\")").arguments_for("1.in"), (Strings{"--input-file", "1.in"}));
    EXPECT_EQ(input_of("p.add_argument('data')\np.add_argument('program')").arguments_for("1.in"), Strings{"1.in"});
    EXPECT_EQ(input_of("# p.add_argument('-f')\nn = int(input())").way, ToolInput::standard_input);
    EXPECT_EQ(input_of("p.add_argument('program')\nn = randint(1, 9)  # not input()").way, ToolInput::unknown);
}

TEST(TestingTool, ItsWordsDecideNothingWithoutTheKey) {
    for (const char* words : {"Correct!\n", "Wrong Answer\n", "Passed 0/1\n", ""}) {
        EXPECT_EQ(verdict_after(0, words, std::nullopt), Verdict::UNCHECKED);
        EXPECT_EQ(verdict_after(0, words, true), Verdict::AC);
        EXPECT_EQ(verdict_after(0, words, false), Verdict::WA);
        EXPECT_EQ(verdict_after(1, words, std::nullopt), Verdict::WA);
        EXPECT_EQ(verdict_after(1, words, true), Verdict::WA);
    }
}

}  // namespace
}  // namespace judge
