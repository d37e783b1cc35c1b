#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

class Doctest : public EndToEnd {
protected:
    void SetUp() override {
        write({{"mine.py",
                "class Odd(Exception):\n    pass\n"
                "seen = []\n"
                "def half(n):\n    seen.append(n)\n    if n % 2:\n        raise Odd(f'{n} is odd')\n    return n // 2\n"
                "print('loaded')\n"
                "if __name__ == '__main__':\n    print(half(int(input())))\n"}});
    }

    std::string verdicts_on(const std::string& examples) {
        write({{"examples.txt", examples}});
        return verdicts({"mine.py", "examples.txt"});
    }
};

TEST_F(Doctest, StateIsCarriedFromOneExampleToTheNext) {
    EXPECT_EQ(verdicts_on("\xEF\xBB\xBFProse.\r\n\r\n    >>> from halving import half\r\n    >>> for n in 2, 4:\r\n"
                          "    ...     x = half(n)\r\n    >>> half(x)\r\n    1\r\n\r\nMore.\r\n"
                          "```\r\n>>> seen + [_]\r\n[2, 4, 2, 1]\r\n```\r\n"),
              "AC AC")
        << last_.err;
    EXPECT_EQ(report_["runs"][0]["cases"][0]["name"], "line-6");
}

TEST_F(Doctest, AFailureShowsTheCallWhatWasExpectedAndWhatCame) {
    EXPECT_EQ(verdicts_on(">>> half(84)\n41\n"), "WA");
    EXPECT_THAT(last_.err, AllOf(HasSubstr(">>> half(84)"), HasSubstr("expected  41"), HasSubstr("got       42")));
    EXPECT_EQ(verdicts_on(">>> half(3)\n1.5\n"), "RTE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("gives 1.5"), HasSubstr("File \"mine.py\", line 7")));
}

TEST_F(Doctest, ExceptionsAreHeldToTheirTypeAndMessage) {
    const std::string heading = "\nTraceback (most recent call last):\n  ...\n";
    EXPECT_EQ(verdicts_on(">>> half(3)" + heading + "mine.Odd: 3 is odd\n>>> half(5)" + heading + "Odd: 3 is odd\n" +
                          ">>> half(5)  # doctest: +IGNORE_EXCEPTION_DETAIL" + heading + "Odd: no\n" +
                          ">>> print('raises Odd')" + heading + "Odd\n"),
              "AC WA AC WA");
}

TEST_F(Doctest, DirectivesAndBlankLinesAreAsInPython) {
    EXPECT_EQ(verdicts_on(">>> print('a\\n\\nb')\na\n<BLANKLINE>\nb\n"
                          ">>> [half(2)] * 9  # doctest: +ELLIPSIS, +NORMALIZE_WHITESPACE\n[1,\n ..., 1]\n"
                          ">>> [half(2)] * 9\n[1, ..., 1]\n"
                          ">>> half(1)  # doctest: +SKIP\n"),
              "AC AC WA");
}

TEST_F(Doctest, ExamplesThatShowNothingAreCheckedToo) {
    EXPECT_EQ(verdicts_on(">>> half(2)\n>>> assert half(2) == 2\n>>> x = print(1)\n>>> 1\n1\n>>> y = half(1)\n"),
              "WA RTE WA RTE");
}

TEST_F(Doctest, TheSolutionGoesBeforeAStandardModuleOfItsNameAndStandsForNoSecondOne) {
    write({{"statistics.py", "def median(values):\n    return 0\n"},
           {"e.txt", ">>> from statistics import median\n>>> median([1, 2, 3])\n2\n"}});
    EXPECT_EQ(verdicts({"statistics.py", "e.txt"}), "WA");
    write({{"other_name.py", read("statistics.py")}});
    EXPECT_EQ(verdicts({"other_name.py", "e.txt"}), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("the examples take median from another module"));
    EXPECT_EQ(verdicts_on(">>> from unittest.mock import patch\n>>> with patch('mine.seen', []): half(2)\n1\n"), "AC")
        << last_.err;
    EXPECT_EQ(verdicts_on(">>> import math, halving; halving.half(4)\n2\n"), "AC") << last_.err;
    EXPECT_EQ(verdicts_on(">>> import other; other.half(4)\n2\n>>> import mine; mine.half(4)\n2\n"), "RTE AC");
}

TEST_F(Doctest, SlipsAreNamedWithTheirLine) {
    for (const char* examples :
         {">>> half(2)\n>>>half(2)\n", "  >>> half(2)\n1\n", "\n>>> half(2) # doctest: +ELIPSIS\n"}) {
        write({{"examples.txt", examples}});
        EXPECT_THAT(refusal({"test", "mine.py", "examples.txt"}), HasSubstr("examples.txt:2: "));
    }
}

TEST_F(Doctest, OnlyPythonIsTestedOnExamplesAndAnInputStaysAnInput) {
    const std::string text = ">>> half(2)\n1\n";
    write({{"echo.sh", kEcho}, {"examples.txt", text}, {"1.in", text}, {"1.out", text}, {"arrows.txt", ">>> <<<\n"}});
    EXPECT_THAT(refusal({"test", "echo.sh", "examples.txt"}), HasSubstr("only a Python source"));
    EXPECT_EQ(verdicts({"echo.sh", "1.in"}), "AC");
    EXPECT_THAT(judge({"test", "echo.sh", "arrows.txt"}).text(),
                AllOf(HasSubstr(">>> <<<"), HasSubstr("is taken as an input")));
    write({{"input_examples.txt", text}});
    EXPECT_EQ(verdicts({"mine.py", "input_examples.txt"}), "AC");
}

}  // namespace
}  // namespace judge
