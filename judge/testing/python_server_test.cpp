#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

const std::string kIsForked = "import sys\nis_forked = sys._getframe().f_back is not None\n";

class ForkedPython : public EndToEnd {
protected:
    void SetUp() override {
        environment_["PATH"] = "/usr/bin:/bin";
        write({{"gen.py", "import sys\nprint(sys.argv[1])\n"}, {"echo.py", "print(input())\n"}});
    }

    int stress(const std::string& solution, const Strings& options = {"--reference", "echo.py"}) {
        last_ = judge(Strings{"stress", solution, "--generator", "gen.py", "--seed", "1", "--rounds", "6", "-j", "1"} +
                      options);
        return last_.status;
    }

    /// Expects a script to be forked in each round but the first, and to print that.
    void expect_forks_to_print(const std::string& source, const std::string& output) {
        write({{"own/a.py", kIsForked + "assert is_forked == (input() != '1')\n" + source},
               {"right", script("echo '" + output + "'")}});
        EXPECT_EQ(stress("own/a.py", {"--reference", "right"}), 0) << source << last_.text();
    }
};

TEST_F(ForkedPython, NoStatePassesFromOneRunToTheNext) {
    expect_forks_to_print(R"(import math, os
print(hasattr(math, 'seen'), os.environ.get('SEEN'), os.listdir(), sys.getrecursionlimit(), __name__)
math.seen = os.environ['SEEN'] = 'yes'
sys.setrecursionlimit(99999)
open('left', 'w').close()
os.chdir('/')
)",
                          "False None [] 1000 __main__");
}

TEST_F(ForkedPython, AnUnseededRandomDiffersAndASeededOneDoesNot) {
    write({{"gen.py", kIsForked + "import random\nprint(random.random() if is_forked else 1)\n"}});
    expect_forks_to_print("import random\nrandom.seed(1)\nprint(random.random())\n", "0.13436424411240122");
    EXPECT_THAT(last_.text(), HasSubstr("6 distinct inputs"));
}

TEST_F(ForkedPython, WhatIsPrintedOnlyAtExitIsThere) {
    for (const char* source :
         {"out = open(1, 'w')\ndef f(): out.write('late')\nf()", "import atexit\natexit.register(print, 'late')",
          "import threading\nthreading.Timer(0.02, print, ['late']).start()",
          "class A:\n    def __del__(self): print('late')\na = A()",
          "import io\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('late')\nexit(0)"})
        expect_forks_to_print(source, "late");
}

TEST_F(ForkedPython, ExitHandlersRunOnceAndAfterThreads) {
    expect_forks_to_print(
        "import atexit, threading\natexit.register(print, 'last')\nthreading.Timer(0.02, lambda: print('first', end=' "
        "')).start()",
        "first last");
    expect_forks_to_print("import atexit\nout = open(1, 'w')\natexit.register(out.write, 'once')", "once");
}

TEST_F(ForkedPython, AModuleThatShadowsTheInterpretersMeansOrdinaryRuns) {
    write({{"own/a.py", "import random\nprint(input() + random.K)\n"}, {"own/random.py", "K = ''\n"}});
    EXPECT_EQ(stress("own/a.py"), 0) << last_.text();
    EXPECT_THAT(last_.err, HasSubstr("a.py starts afresh"));

    write({{"time.py", read("echo.py")}});
    EXPECT_EQ(stress("time.py"), 0);
    EXPECT_THAT(last_.err, Not(HasSubstr("afresh")));
}

TEST_F(ForkedPython, LimitsHold) {
    for (const auto& [source, verdict] :
         {std::pair("while True: pass", "TLE"), {"a = b'x' * (1 << 28)", "MLE"}, {"import os\nos.abort()", "RTE"}}) {
        write({{"a.py", std::string("if input() == '1': exit(print(1))\n") + source}});
        EXPECT_EQ(stress("a.py", {"--reference", "echo.py", "-t", "0.2", "--memory-limit", "64"}), 1);
        EXPECT_THAT(last_.text(), AllOf(HasSubstr(verdict), Not(HasSubstr("afresh"))));
    }
}

TEST_F(ForkedPython, ContainmentHolds) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    const std::string source = fmt::format(R"(try:
    print(open('{}').read())
except OSError:
    print('refused', end='')
)",
                                           at("gen.py").native());
    write({{"a.py", source}, {"cases/1.in", ""}, {"cases/1.out", "refused"}});
    EXPECT_EQ(verdicts({"a.py", "cases"}), "AC") << last_.err;
    expect_forks_to_print(source, "refused");
}

TEST_F(ForkedPython, AFailureThatOnlyAForkShowsIsNotReported) {
    write({{"a.py", kIsForked + "print(input() + 'x' * is_forked)\n"}});
    EXPECT_EQ(stress("a.py"), 0) << last_.text();
    EXPECT_THAT(last_.err, HasSubstr("programs start afresh"));
}

TEST_F(ForkedPython, WhatOnlyAnOrdinaryRunFailsOnIsFound) {
    for (const char* source : {"# \xf1\xf3\xec\nprint(input())\n",
                               "import sys\ndef unused():\n    import fractions\nn = input()\nprint(n if n == '1' or "
                               "'fractions' in sys.modules else 0)\n"}) {
        write({{"a.py", source}});
        EXPECT_EQ(stress("a.py"), 1) << source << last_.text();
    }
    // A fork that is near a limit is not trusted to have kept within it.
    write({{"a.py", kIsForked + "n = input()\nif n != '1': a = b'x' * ((45 if is_forked else 99) << 20)\nprint(n)\n"}});
    EXPECT_EQ(stress("a.py", {"--reference", "echo.py", "--memory-limit", "70"}), 1) << last_.text();
}

TEST_F(ForkedPython, TestAndVerifyNeverFork) {
    write_sum_kit();
    write({{"solution/variants/sum/accepted/a.py", kIsForked + "print(sum(map(int, input().split())) + is_forked)\n"}});
    EXPECT_EQ(judge({"generate", "sum"}).status, 0);
    verified(0);
    EXPECT_EQ(verdicts({"solution/variants/sum/accepted/a.py", "sum"}), "AC AC AC AC");
}

TEST_F(ForkedPython, GeneratedBytesAreThoseOfOrdinaryRuns) {
    write_sum_kit();
    write({{"testcases/sum/generators/pair.py",
            "import random, sys\nrandom.seed(sys.argv[1])\nprint(*{str(random.randrange(999)) + '0', '1'})\n"},
           {"testcases/sum/generators/plan.yaml", "series:\n  - {name: pair, run: pair.py, count: 12}\n"}});
    EXPECT_EQ(judge({"generate", "sum"}).status, 0);
    verified(0);
}

TEST_F(ForkedPython, PyPyIsForkedToo) {
    if (!find_on_path("pypy3")) GTEST_SKIP() << "pypy3 is not installed";
    write({{".config/judge/settings.yaml", "languages: {python3: {tools: [pypy3]}}"}});
    expect_forks_to_print("print(sys.implementation.name)", "pypy");
}

}  // namespace
}  // namespace judge
