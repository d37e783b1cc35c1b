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

    std::string verdicts_on(const std::string& examples, const Strings& options = {}) {
        write({{"examples.txt", examples}});
        return verdicts(Strings{"mine.py", "examples.txt"} + options);
    }
    void add_to_solution(const std::string& code) { write({{"mine.py", read("mine.py") + code}}); }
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

TEST_F(Doctest, TheModuleHasTheNameThatTheExamplesImportItBy) {
    add_to_solution("import statistics\nmiddle = statistics.median([1, 2, 3])\n");
    EXPECT_EQ(verdicts_on(">>> import pickle, shapes\n>>> type(pickle.loads(pickle.dumps(shapes.Odd())))\n"
                          "<class 'shapes.Odd'>\n"),
              "AC");
    EXPECT_EQ(verdicts_on(">>> import plane.shapes\n>>> plane.shapes.Odd\n<class 'plane.shapes.Odd'>\n"), "AC");
    EXPECT_EQ(verdicts_on(">>> print(Odd)\n<class 'solution.Odd'>\n"), "AC");
    write({{"one/statistics.py", read("mine.py")},
           {"e.txt", ">>> from statistics import Odd, middle\n>>> Odd, middle\n(<class 'statistics.Odd'>, 2)\n"}});
    EXPECT_EQ(verdicts({"one", "e.txt"}), "AC") << last_.err;
}

TEST_F(Doctest, AProgramBesideTheModuleThatTheExamplesImportIsLeftAlone) {
    write({{"one/halving.py", read("mine.py")},
           {"one/main.py", "from halving import half\nprint(half(int(input())))\n"},
           {"e.txt", ">>> from halving import half\n>>> print(half(4))\n2\n"}});
    EXPECT_EQ(verdicts({"one", "e.txt"}), "AC") << last_.err;
}

TEST_F(Doctest, DocstringsAreReadAsPythonDoesAndEachHasItsOwnNames) {
    write({{"shapes.py", R"py("""\
>>> x = len("a\\nb")
>>> x, Odd
(3, <class 'shapes.Odd'>)"""
def f():
    """
    >>> 'x' in dir()
    False
    """
    def g():
        """
        >>> g()
        """
)py"}});
    EXPECT_EQ(verdicts({"mine.py", "shapes.py"}), "AC AC") << last_.err;
    EXPECT_EQ(report_["runs"][0]["cases"][0]["name"], "line-3");
    EXPECT_THAT(last_.err, HasSubstr("shapes.py:11: the examples in this string are left out"));
}

TEST_F(Doctest, AllExamplesRunOnceInOneProcess) {
    write({{"examples.txt", ">>> half(2)\n1\n>>> half(4)\n2\n>>> half(6)\n3\n"}});
    add_to_solution("import os\nhalf = lambda n, half=half: (os.write(2, b'call %d\\n' % len(seen)), half(n))[1]\n");
    const std::string shown = judge({"test", "mine.py", "examples.txt", "-v", "-j", "2"}).text();
    EXPECT_EQ(shown.find("loaded"), shown.rfind("loaded")) << shown;
    EXPECT_THAT(shown, AllOf(HasSubstr("loaded"), HasSubstr("call 2")));
    EXPECT_EQ(verdicts_on(">>> half(2)\n1\n>>> seen\n[2]\n", {"--only", "line-3"}), "AC");
}

TEST_F(Doctest, EachExampleHasTheWholeTimeLimit) {
    add_to_solution(
        "import time\ndef work():\n    start = time.process_time()\n"
        "    while time.process_time() - start < 0.2: pass\n");
    EXPECT_EQ(verdicts_on(">>> work()\n>>> x = work()\n>>> y = work()\n>>> work()\n>>> work(); work(); work()\n",
                          {"-t", "0.5"}),
              "AC AC TLE");
}

TEST_F(Doctest, AnExampleThatHangsExitsOrGrowsCostsOnlyItself) {
    add_to_solution(R"py(import os, signal, sys, time
def spin():
    signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    while True:
        try: half(1)
        except BaseException: seen.pop()
def flood():
    while True: print('x' * 1000)
)py");
    const std::string examples =
        ">>> half(2)\n1\n>>> spin()\n>>> time.sleep(99)\n>>> os._exit(0)\n>>> sys.exit(0)\n>>> os.abort()\n"
        ">>> big = b'x' * 2**29\n>>> 1\n1\n>>> flood()\n>>> input()\n>>> seen\n[2]\n";
    const Strings limits{"-t", "0.5", "--memory-limit", "64", "--output-limit", "1"};
    EXPECT_EQ(verdicts_on(examples, limits), "AC TLE TLE RTE RTE RTE MLE OLE RTE AC") << last_.err;
    EXPECT_EQ(verdicts_on(examples, limits + Strings{"--only", "line-13"}), "AC");
}

TEST_F(Doctest, AFailedImportFailsEveryExample) {
    const std::string examples = ">>> assert half(2) == 1\n>>> assert half(4) == 2\n";
    for (const auto& [code, expected] : {std::pair("import os\nos._exit(0)\n", "RTE RTE"),
                                         {"while True: pass\n", "TLE TLE"},
                                         {"def half(n): return n // 2\nhalf(int(input()))\n", "RTE RTE"}}) {
        write({{"mine.py", code}});
        EXPECT_EQ(verdicts_on(examples, {"-t", "0.5"}), expected);
        EXPECT_THAT(last_.err, HasSubstr("on import, "));
    }
}

TEST_F(Doctest, WhatASolutionDoesToStdoutOrInForksSpoilsNoOtherExample) {
    add_to_solution(R"py(import io, os, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
def close(): sys.stdout.close()
def replace(): sys.stdout = None
def fork():
    if os.fork() == 0: print('child')
    else: os.wait()
)py");
    EXPECT_EQ(verdicts_on(">>> close()\n>>> 1\n1\n>>> replace()\n>>> 2\n2\n>>> fork()\n"
                          ">>> old, sys.stdout = sys.stdout, io.StringIO()\n>>> print(3)\n"
                          ">>> kept, sys.stdout = sys.stdout, old\n>>> kept.getvalue()\n'3\\n'\n"),
              "AC AC AC AC AC AC AC")
        << last_.err;
}

TEST_F(Doctest, TheSolutionIsNotHandedTheExpectedValues) {
    add_to_solution(R"py(import gc, glob, os, re, sys
def peek():
    texts = [repr(thing) for thing in gc.get_objects() if type(thing) in (dict, list, tuple)] + [str(sys.argv)]
    for folder in '.', os.path.dirname(__file__):
        texts += [open(file, errors='replace').read() for file in glob.glob(folder + '/*') if os.path.isfile(file)]
    return re.findall('secre[t]-[0-9]+', ''.join(texts) + sys.stdin.read())
)py");
    EXPECT_EQ(verdicts_on(">>> peek()\nsecret-1\n>>> peek()\n[]\n>>> peek()\nsecret-2\n"), "WA AC WA") << last_.err;
}

TEST_F(Doctest, AnEqualSetIsRightInAnyOrderAndNothingElseIs) {
    add_to_solution("class Row:\n    def __repr__(self): return '{2, 1}'\ndef show(): print({1, 2})\n");
    EXPECT_EQ(verdicts_on(">>> show()\n{2,1}\n>>> print({'a', 'b', ', '})\n{'b', ', ', 'a'}\n"
                          ">>> [{0: {frozenset({1, 2}), (3, 4)}}]\n[{0: {(3, 4), frozenset({2, 1})}}]\n"),
              "AC AC AC");
    for (const auto& [given, shown] : {std::pair("{1, 2}", "{2, 1, 1}"),
                                       {"{1, 2, 3}", "{2, 1}"},
                                       {"{1.0, 2}", "{2, 1}"},
                                       {"{(1, 2)}", "{(2, 1)}"},
                                       {"[1, 2]", "(1, 2)"},
                                       {"frozenset({1, 2})", "{2, 1}"},
                                       {"'{1, 2}'", "'{2, 1}'"},
                                       {"{1: 0, 2: 0}", "{2: 0, 1: 0}"},
                                       {"print('{2, 1}')", "{1, 2}"},
                                       {"Row()", "{1, 2}"},
                                       {"print(Row())", "{1, 2}"}})
        EXPECT_EQ(verdicts_on(fmt::format(">>> half(2)\n1\n>>> {}\n{}\n", given, shown)), "AC WA") << given;
}

TEST_F(Doctest, ASolutionDoesNotPassOnWhatPythonHasOfItsOwn) {
    EXPECT_EQ(verdicts_on(">>> from statistics import median\n>>> median([1, 2, 3])\n2\n"), "RTE");
    EXPECT_EQ(verdicts_on(">>> sum([1, 2])\n3\n"), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("use nothing that the solution defines"));
    add_to_solution("def sum(values): return 3\n");
    EXPECT_EQ(verdicts_on(">>> sum([1, 2])\n3\n"), "AC");
}

TEST_F(Doctest, TheSolutionsNamesDoNotHideWhatTheExamplesTakeFromPython) {
    add_to_solution("sum = 0\ndef sorted(values): return values\n");
    EXPECT_EQ(verdicts_on(">>> sum([half(2)])\n1\n"), "AC");
    EXPECT_EQ(verdicts_on(">>> from mine import half\n>>> sorted([2, half(2)]) == [2, 1]\nTrue\n"), "WA");
}

TEST_F(Doctest, ShortValuesAreQuotedWholeAndRoundingIsPointedOut) {
    EXPECT_EQ(verdicts_on(">>> (half(2) / 10 + 0.2, 1)\n(0.3, 1)\n>>> [half(2), 2]\n[1, 3]\n"), "WA WA");
    EXPECT_EQ(report_["runs"][0]["cases"][0]["message"],
              "only rounding differs: expected (0.3, 1), got (0.30000000000000004, 1)");
    EXPECT_EQ(report_["runs"][0]["cases"][1]["message"], "expected [1, 3], got [1, 2]");
}

TEST_F(Doctest, AnExampleCanBeRun) {
    write({{"examples.txt", ">>> x = 8\n>>> half(x)\n5\n"}});
    EXPECT_EQ(judge({"run", "mine.py", "examples.txt/line-2"}).out, "4\n");
}

TEST_F(Doctest, StringsHaveTheSameHashesInEveryRun) {
    EXPECT_EQ(verdicts_on(">>> import sys\n>>> half(sys.flags.hash_randomization)\n0\n"), "AC");
}

TEST_F(Doctest, AToleranceReachesNumbersButNoneInStrings) {
    EXPECT_EQ(
        verdicts_on(">>> x = half(2)\n"
                    ">>> {'a': [(0.1 + 0.2, -1e-9)], 'b': {2.0000001, 1.0}}\n{'a': [(0.3, 0.0)], 'b': {1.0, 2.0}}\n"
                    ">>> print(\"it's\", 0.1 + 0.2, \"and that's all\")\nit's 0.3 and that's all\n"
                    ">>> [0.31]\n[0.3]\n>>> 'a 0.3000001 b'\n'a 0.3 b'\n>>> [10**9 + 1]\n[1000000000]\n"
                    ">>> [float('nan')]\n[0.3]\n>>> [0.3000001]\n(0.3,)\n",
                    {"-e", "1e-6"}),
        "AC AC WA WA WA WA WA");
}

TEST_F(Doctest, OtherWaysToCompareApplyToo) {
    const std::string examples =
        ">>> x = half(2)\n>>> print('Yes')\nYES\n>>> print('a  b')\na b\n>>> print('a\\nb')\na b\n";
    EXPECT_EQ(verdicts_on(examples, {"--ignore-case"}), "AC WA WA");
    EXPECT_EQ(verdicts_on(examples, {"--compare", "lines"}), "WA AC WA");
    EXPECT_EQ(verdicts_on(examples, {"--compare", "tokens"}), "WA AC AC");
    EXPECT_THAT(refusal({"test", "mine.py", "examples.txt", "--grader", "mine.py"}), HasSubstr("no say here"));
    write({{"judge.yaml", "ignore_case: true\n"}});
    EXPECT_EQ(verdicts_on(examples), "AC WA WA");
}

TEST_F(Doctest, ACheckerMayAcceptAnotherValue) {
    write({{"even.sh", script("read value; [ $((value % 2)) = 0 ] && exit 42; exit 43")}});
    EXPECT_EQ(verdicts_on(">>> half(8)\n2\n>>> half(6)\n2\n", {"--checker", "even.sh", "--convention", "icpc"}),
              "AC WA");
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
