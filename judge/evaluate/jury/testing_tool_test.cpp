#include "evaluate/jury/testing_tool.h"

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

Verdict verdict_after(int status, const std::string& printed, bool stopped_solution = false) {
    Outcome outcome;
    outcome.ending = Ending::exited;
    outcome.code = status;
    outcome.error_output = printed;
    return rule_on_testing_tool({"the tool", Convention::testing_tool, outcome, {}}, stopped_solution).verdict;
}

TEST(TestingTool, IsToldFromAnInteractorByItsSource) {
    const TestFolder folder;
    folder.write({{"a.py", "p = subprocess.Popen(sys.argv[1:])"},
                  {"b.py", "p = subprocess.Popen(['./model'])\nsys.exit(42 if good else 43)"},
                  {"testing_tool.py", "random.seed(42)\np = Popen(sys.argv[1:])"},
                  {"tool.py", "print(input())"}});
    EXPECT_TRUE(looks_like_testing_tool(folder.at("a.py")));
    EXPECT_FALSE(looks_like_testing_tool(folder.at("b.py")));
    EXPECT_TRUE(looks_like_testing_tool(folder.at("testing_tool.py")));
    EXPECT_FALSE(looks_like_testing_tool(folder.at("tool.py")));
}

TEST(TestingTool, GetsItsInputAsItsSourceSuggests) {
    EXPECT_EQ(input_arguments_for("p.add_argument(\n  '-f', dest='x')", "1.in"), (Strings{"-f", "1.in"}));
    EXPECT_EQ(input_arguments_for("p.add_argument(\"--input-file\")", "1.in"), (Strings{"--input-file", "1.in"}));
    EXPECT_EQ(input_arguments_for("p.add_argument('data')\np.add_argument('program')", "1.in"), Strings{"1.in"});
    EXPECT_EQ(input_arguments_for("p.add_argument('program')\nn = int(input())", "1.in"), Strings());
    EXPECT_EQ(input_arguments_for("p.add_argument('program')\nn = randint(1, 9)", "1.in"), std::nullopt);
}

TEST(TestingTool, AcceptsOnlyIfItsStatusAndItsWordsAgree) {
    EXPECT_EQ(verdict_after(0, "Found it in 3 queries.\n"), Verdict::AC);
    EXPECT_EQ(verdict_after(1, "Found it in 3 queries.\n"), Verdict::WA);
    EXPECT_EQ(verdict_after(0, "Wrong Answer\na\nb\nc\nExit code: 0\n"), Verdict::WA);
    EXPECT_EQ(verdict_after(0, "Verdict: WA\n"), Verdict::WA);
    EXPECT_EQ(verdict_after(0, "Too many guesses lose.\nCorrect!\n"), Verdict::UNCHECKED);
    EXPECT_EQ(verdict_after(0, "You did not find it.\n"), Verdict::UNCHECKED);
    EXPECT_EQ(verdict_after(0, "Expected 4, found 5\n"), Verdict::UNCHECKED);
    EXPECT_EQ(verdict_after(0, "Done.\n", true), Verdict::UNCHECKED);
}

TEST(TestingTool, WordsOfTheDialogueAreNotItsOwn) {
    EXPECT_EQ(verdict_after(0, "> ? 5\n< wrong answer\n> ? 6\n< correct\n"), Verdict::AC);
}

}  // namespace
}  // namespace judge
