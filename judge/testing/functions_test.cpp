#include <gmock/gmock.h>

#include "testing/end_to_end.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

const std::string kAddGrader =
    "#include <stdio.h>\n#include \"add.h\"\n"
    "int main(void) { int a, b; if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\\n\", add(a, b)); }\n";
const std::string kAddInC = "#include \"add.h\"\nint add(int a, int b) { return a + b; }\n";
const std::string kAddInPython = "def add(a, b):\n    return a + b\n";

/// The graders lie among right solutions, as they do in CMS's sol/.
class Functions : public EndToEnd {
protected:
    void SetUp() override {
        write(kSumCase);
        write({{"g/grader.c", kAddGrader},
               {"g/add.h", "int add(int, int);\n"},
               {"g/add.c", kAddInC},
               {"g/grader.py", "import sys\nimport reader\nimport solution\nprint(solution.add(*reader.pair()))\n"},
               {"g/reader.py", "def pair():\n    return map(int, input().split())\n"},
               {"g/solution.py", kAddInPython}});
    }

    std::string graded(const std::string& file, const std::string& source, const Strings& options = {}) {
        write({{file, source}});
        return verdicts(Strings{file, "cases", "--grader", "g/grader.c", "--grader", "g/grader.py"} + options);
    }

    void set_solution_name(const std::string& name) const {
        write({{"cases/judge.yaml", name.empty() ? "format: 1\n" : "solution_name: " + name}});
    }

    /// Why the solution gets no verdict.
    std::string question_on(const std::string& file, const std::string& source) const {
        write({{file, source}});
        return refusal({"test", file, "cases", "--grader", "g/grader" + fs::path(file).extension().native()});
    }
};

TEST_F(Functions, TheGradersHeaderGoesBeforeTheSolutionsCopy) {
    write({{"add.h", "#error out of date\n"}, {"own.h", "#define PLUS +\n"}});
    EXPECT_EQ(graded("grader.c", "#include \"own.h\"\n" + replace_all(kAddInC, "+", "PLUS")), "AC") << last_.err;
}

TEST_F(Functions, ASolutionBesideTheGraderNeverAnswersInsteadOfOurs) {
    EXPECT_EQ(graded("mine.py", "def add(a, b):\n    return a - b\n"), "WA");
    EXPECT_EQ(graded("mine.py", "def ad(a, b):\n    return a + b\n"), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("has no attribute 'add'"));
    EXPECT_EQ(graded("mine.py", "from operator import add\n"), "AC");
    EXPECT_EQ(graded("mine.c", "int ad(int a, int b) { return a + b; }\n"), "CE");
    EXPECT_THAT(last_.err, HasSubstr("mine.c does not define add"));
}

TEST_F(Functions, AGraderMayIncludeTheSolution) {
    write({{"g/grader.c", replace_all(kAddGrader, "add.h", "add.c")}});
    EXPECT_EQ(graded("mine.c", kAddInC), "AC") << last_.err;
    EXPECT_EQ(graded("mine.c", replace_all(kAddInC, "+", "-")), "WA");
    EXPECT_EQ(graded("mine.c", replace_all(kAddInC, "add(", "ad(")), "CE");
}

TEST_F(Functions, TheSolutionTakesThePlaceOfAnIncludedSourceOrMissingFile) {
    const std::string model = "static int add(int a, int b) { return a + b; }\n";
    write({{"g/sol/model.c", model}, {"g/via.h", "#include \"sol/model.c\"\n"}});
    for (const std::string file : {"lost.h", "sol/model.c", "via.h"}) {
        write({{"g/grader.c", replace_all(kAddGrader, "add.h", file)}});
        EXPECT_EQ(graded("mine.c", model), "AC") << last_.err;
        EXPECT_EQ(graded("mine.c", replace_all(model, "+", "-")), "WA") << file;
        EXPECT_EQ(graded("mine.c", "\n"), "CE") << file;
    }
}

TEST_F(Functions, WhatTheCompilerFindsOrSkipsIsNoMissingFile) {
    write({{"g/grader.c",
            "#include \"stdlib.h\"\n#ifdef DEBUG\n#include \"lost.h\"\n#endif\n// #include \"add.c\"\n" + kAddGrader}});
    EXPECT_EQ(graded("mine.c", kAddInC), "AC") << last_.err;
    EXPECT_EQ(graded("mine.c", replace_all(kAddInC, "+", "-")), "WA");
}

TEST_F(Functions, ASourceThatIsIncludedByAMacroOrFromElsewhereNeverAnswers) {
    const std::string model = "static int add(int a, int b) { return a + b; }\n";
    write(
        {{"g/model.c", model}, {"g/grader.c", "#define F \"model.c\"\n" + replace_all(kAddGrader, "\"add.h\"", "F")}});
    EXPECT_EQ(graded("mine.c", replace_all(model, "+", "-")), "WA");
    write({{"away/model.c", model}, {"g/grader.c", replace_all(kAddGrader, "add.h", "../away/model.c")}});
    EXPECT_THAT(question_on("mine.c", model), HasSubstr("only a file in the grader's folder"));
}

TEST_F(Functions, WhatASolutionBesideTheGraderImportsIsNoCandidate) {
    write({{"g/adder.py", "import reader\n" + kAddInPython}, {"g/grader.py", "import adder\nprint(adder.add(1, 2))"}});
    EXPECT_EQ(graded("mine.py", replace_all(kAddInPython, "+", "-")), "WA") << last_.err;
    write({{"g/harness.py", "import adder\ndef run(): print(adder.add(1, 2))"},
           {"g/grader.py", "import harness\nharness.run()"}});
    EXPECT_THAT(question_on("mine.py", kAddInPython), HasSubstr("which of adder, harness"));
}

TEST_F(Functions, AHeaderThatCouldAnswerNeedsTheKey) {
    const std::string model = "static int add(int a, int b) { return a + b; }\n";
    const std::string wrong = replace_all(model, "+", "-");
    write({{"g/model.h", model}, {"g/via.h", "#include \"model.h\"\n"}});
    for (const std::string file : {"model.h", "via.h"}) {
        write({{"g/grader.c", replace_all(kAddGrader, "add.h", file)}});
        set_solution_name("");
        EXPECT_THAT(question_on("mine.c", wrong),
                    AllOf(HasSubstr("builds without the solution"), HasSubstr("solution_name")));
        set_solution_name("modle.h");
        EXPECT_THAT(question_on("mine.c", wrong), HasSubstr("has to be one of model.h"));
        set_solution_name("model.h");
        EXPECT_EQ(graded("mine.c", model), "AC") << last_.err;
        EXPECT_EQ(graded("mine.c", wrong), "WA") << file;
    }
}

TEST_F(Functions, NeitherAModelThatTheGraderIncludesNorAHeaderBesideTheSolutionAnswers) {
    const std::string wrong = "int add(int a, int b) { return 0; }\n";
    const std::string model = "#define add model\n#include \"solution.c\"\n#undef add\n";
    write({{"g/solution.c", kAddInC}, {"g/grader.c", model + kAddGrader}});
    EXPECT_EQ(graded("mine.c", kAddInC), "AC") << last_.err;
    EXPECT_EQ(graded("mine.c", wrong), "WA");
    write({{"g/grader.c", model + replace_all(kAddGrader, "add.h", "add.c")}});
    EXPECT_THAT(question_on("mine.c", wrong), HasSubstr("builds without the solution"));
    write({{"g/grader.c", replace_all(kAddGrader, "add.h", "old.h")},
           {"old.h", "static " + replace_all(wrong, "0", "a + b")}});
    EXPECT_THAT(question_on("mine.c", wrong), HasSubstr("builds without the solution"));
}

TEST_F(Functions, OfSeveralModulesOnlyAKnownNameOrTheKeyChoosesOne) {
    const std::string wrong = replace_all(kAddInPython, "+", "-");
    write({{"g/grader.py", "import adder as s\nimport reader\nprint(s.add(*reader.pair()))\n"},
           {"g/adder.py", kAddInPython}});
    for (const char* file : {"mine.py", "adder.py", "reader.py"})
        EXPECT_THAT(question_on(file, wrong), AllOf(HasSubstr("which of adder, reader"), HasSubstr("solution_name")));
    set_solution_name("ader");
    EXPECT_THAT(question_on("mine.py", wrong), HasSubstr("has to be one of adder, reader"));
    for (const char* name : {"adder", "adder.py"}) {
        set_solution_name(name);
        EXPECT_EQ(graded("mine.py", kAddInPython), "AC") << last_.err;
        EXPECT_EQ(graded("mine.py", wrong), "WA");
        EXPECT_EQ(graded("mine.c", kAddInC), "AC") << "the key does not concern a solution that is linked";
    }
}

TEST_F(Functions, AMissingModuleDoesNotGoBeforeTheOneCalledSolutionOrAsTheTask) {
    write({{"sum/1.in", "1 2\n"}, {"sum/1.out", "3\n"}, {"mine.py", replace_all(kAddInPython, "+", "-")}});
    for (const std::string name : {"solution", "sum"}) {
        write({{"g/" + name + ".py", kAddInPython},
               {"g/grader.py", "try:\n    import colours\nexcept ImportError:\n    pass\nfrom " + name +
                                   " import add\nprint(add(1, 2))\n"}});
        EXPECT_EQ(verdicts({"mine.py", "sum", "--grader", "g/grader.py"}), "WA") << last_.err;
    }
}

TEST_F(Functions, AGraderThatTakesTheFunctionFromAnotherModuleNeedsTheKey) {
    const std::string wrong = replace_all(kAddInPython, "+", "-");
    write({{"g/adder.py", kAddInPython}, {"g/harness.py", "import solution\nfrom adder import add\n"}});
    for (const std::string opening :
         {"import solution\nfrom adder import add", "import adder, solution as s\nadd = adder.add\nassert s.__name__",
          "from solution import add\nfrom adder import add", "from solution import *\nfrom adder import *",
          "from solution import LIMIT\nfrom adder import add\nassert LIMIT", "from harness import add"}) {
        write({{"g/grader.py", opening + "\nprint(add(1, 2))\n"}});
        for (const std::string& source : {wrong, std::string("\n")}) {
            EXPECT_THAT(question_on("mine.py", source), AllOf(HasSubstr("from adder"), HasSubstr("solution_name")))
                << opening;
        }
    }
    set_solution_name("adder");
    EXPECT_EQ(graded("mine.py", kAddInPython), "AC") << last_.err;
    EXPECT_EQ(graded("mine.py", wrong), "WA");
}

TEST_F(Functions, AGraderWhoseModelIsCalledSolutionNeedsTheKey) {
    write({{"g/grader.py", "import solution, student\nprint(student.add(1, 2) + 0 * solution.add(1, 2))\n"}});
    EXPECT_THAT(question_on("mine.py", kAddInPython), HasSubstr("from student, and not from solution"));
    write({{"g/student.py", kAddInPython},
           {"g/grader.py", "import solution, student\nprint(solution.shown(student.add(1, 2)))\n"}});
    EXPECT_THAT(question_on("mine.py", kAddInPython), HasSubstr("from student, and not from solution"));
}

TEST_F(Functions, AGraderThatUsesTheSolutionMayHaveAnyOtherModules) {
    const std::string pair = "def pair():\n    return 0, 0\n";
    write({{"g/model.py", kAddInPython}, {"g/harness.py", "from solution import *\n"}, {"g/lib/extra.py", ""}});
    for (const std::string opening :
         {"import solution as s\nadd = s.add", "from solution import add as f\nadd = f", "from solution import *",
          "import solution\nadd = getattr(solution, 'add')", "add = __import__('solution').add",
          "import harness\nadd = harness.add", "from lib import solution, extra\nadd = solution.add"}) {
        write({{"g/grader.py",
                opening + "\nimport model\nfrom reader import *\nmodel.add(1, 2)\nprint(add(*pair()))\n"}});
        EXPECT_EQ(graded("mine.py", kAddInPython), "AC") << opening << last_.err;
        EXPECT_EQ(graded("mine.py", replace_all(kAddInPython, "+", "-") + pair), "WA") << opening << last_.err;
    }
}

TEST_F(Functions, ATaskCalledAsAStandardModuleDoesNotHideTheSolutionsModule) {
    write({{"time/1.in", "1 2\n"}, {"time/1.out", "3\n"}, {"g/adder.py", kAddInPython}});
    write({{"mine.py", replace_all(kAddInPython, "+", "-")},
           {"g/grader.py", "import adder, time\nprint(adder.add(1, 2))"}});
    EXPECT_EQ(verdicts({"mine.py", "time", "--grader", "g/grader.py"}), "WA") << last_.err;
}

TEST_F(Functions, NeitherProseNorAnInstalledModuleIsTakenForTheSolution) {
    for (const char* opening : {"\"\"\"Reads\nfrom the input, and\nimport solution\n\"\"\"\nimport adder\n",
                                "import csv, os.path; import adder  # import reader\n",
                                "import importlib\nadder = importlib.import_module('adder')\n"}) {
        write({{"g/grader.py", opening + std::string("print(adder.add(1, 2))\n")}});
        EXPECT_EQ(graded("mine.py", kAddInPython), "AC") << last_.err;
    }
}

TEST_F(Functions, AGraderThatLoadsTheSolutionWithoutAnImportNeedsTheKey) {
    write({{"g/grader.py", "exec(open(__file__[:-9] + 'solution.py').read())\nimport reader\nprint(add(1, 2))\n"}});
    EXPECT_THAT(question_on("mine.py", kAddInPython), HasSubstr("solution_name"));
    set_solution_name("solution");
    EXPECT_EQ(graded("mine.py", kAddInPython), "AC") << last_.err;
}

TEST_F(Functions, TheGraderMayReachTheSolutionThroughAnotherModuleOrAFolder) {
    write({{"g/harness.py", "from solution import add\n"},
           {"g/lib/adder.py", kAddInPython},
           {"g/box/__init__.py", kAddInPython}});
    for (const std::string line : {"from harness import (\n    add,\n)", "from lib.adder import add",
                                   "from lib import adder\nadd = adder.add", "from box import add"}) {
        write({{"g/grader.py", line + "\nprint(add(1, 2))\n"}});
        EXPECT_EQ(graded("mine.py", kAddInPython), "AC") << last_.err;
        EXPECT_EQ(graded("mine.py", replace_all(kAddInPython, "+", "-")), "WA") << line;
    }
}

TEST_F(Functions, AJavaClassUnderAnotherNameIsNotPassedForItsCopyOfAHelper) {
    if (!find_on_path("javac")) GTEST_SKIP() << "javac is not installed";
    const std::string helper = "class Pair { int a = 1, b = 2; }\n";
    const std::string adder = "public class Adder { static int add(Pair p) { return p.a + p.b; } }\n";
    write({{"g/Pair.java", helper},
           {"g/Adder.java", adder},
           {"g/grader.java",
            "class grader { public static void main(String[] a) { System.out.println(Adder.add(new Pair())); } }"}});
    write({{"g/a.java", "class a {}"}});  // The grader has a variable of that name.
    EXPECT_THAT(question_on("Pair.java", helper), HasSubstr("which of Adder, Pair stands"));
    set_solution_name("Adder");
    const Strings options{"-t", "20", "--grader", "g/grader.java"};
    EXPECT_EQ(graded("Mine.java", replace_all(adder, "Adder", "Mine") + helper, options), "CE");
    EXPECT_THAT(last_.err, HasSubstr("it has no class Adder"));
    EXPECT_EQ(graded("Mine.java", replace_all(adder, "+", "-"), options), "WA") << last_.err;
}

TEST_F(Functions, AWholeProgramIsToldToBeAFunction) {
    EXPECT_EQ(graded("mine.c", kAddInC + "int main(void) {}\n"), "CE");
    EXPECT_THAT(last_.err, HasSubstr("mine.c has a main() of its own"));
    EXPECT_EQ(graded("mine.py", "print(sum(map(int, input().split())))\n"), "CE");
    EXPECT_THAT(last_.err, HasSubstr("it is a whole program"));
    write({{"g/grader.py", "import solution, sys\nfor line in sys.stdin: print(solution.add(1, 2))\n"}});
    EXPECT_EQ(graded("mine.py", "def main():\n    print(sum(map(int, input().split())))\nmain()\n"), "CE");
}

TEST_F(Functions, ALanguageWithoutAGraderGetsNoVerdict) {
    write({{"mine.py", kAddInPython}, {"mine.sh", kSum}});
    for (const char* file : {"mine.py", "mine.sh"})
        EXPECT_THAT(refusal({"test", file, "cases", "--grader", "g/grader.c"}), HasSubstr("there is no grader"));
    EXPECT_THAT(refusal({"test", "mine.py", "cases", "--grader", "g/grader.py", "--grader", "g/solution.py"}),
                HasSubstr("in the same language"));
}

TEST_F(Functions, FaultsPointToTheUsersOwnFile) {
    EXPECT_EQ(graded("mine.py", "def add(a, b):\n    return a / 0\n"), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("File \"mine.py\", line 2"));
    EXPECT_EQ(graded("mine.py", "def add(a, b):\n    return a +\n"), "CE");
    EXPECT_THAT(last_.err, HasSubstr("File \"mine.py\", line 2"));
}

TEST_F(Functions, AChangeToTheGraderOrWhatItUsesIsSeen) {
    EXPECT_EQ(graded("mine.py", kAddInPython), "AC");
    write({{"g/reader.py", "def pair():\n    return 5, 5\n"}});
    EXPECT_EQ(graded("mine.py", kAddInPython), "WA");
    EXPECT_EQ(graded("mine.c", kAddInC), "AC");
    write({{"g/add.h", "int add(int, int);\n#define printf(format, sum) printf(format, sum + 1)\n"}});
    EXPECT_EQ(graded("mine.c", kAddInC), "WA");
}

TEST_F(Functions, JudgeYamlNamesOneGraderOrSeveral) {
    write({{"mine.py", kAddInPython}});
    for (const char* value : {"../g/grader.py", "[../g/grader.c, ../g/grader.py]"}) {
        write({{"cases/judge.yaml", fmt::format("grader: {}\n", value)}});
        EXPECT_EQ(verdicts({"mine.py", "cases"}), "AC");
    }
    write({{"cases/judge.yaml", "grader: lost.py\n"}});
    EXPECT_THAT(refusal({"test", "mine.py", "cases"}), AllOf(HasSubstr("judge.yaml:1"), HasSubstr("lost.py")));
}

TEST_F(Functions, AReferenceMayBeAFunctionOrAProgram) {
    write({{"mine.py", "def add(a, b):\n    return (a + b) % 10\n"},
           {"gen.sh", script("echo 7 8")},
           {"function.py", "# The grader reads stdin, with input().\n" + kAddInPython},
           {"template.py", "import sys\nread, input = sys.stdin.read, sys.stdin.readline\n" + kAddInPython},
           {"split.py", "from lines import pair\n" + kAddInPython + "print(add(*pair()))\n"},
           {"lines.py", read("g/reader.py")},
           {"program.py", kAddInPython + "print(add(*map(int, input().split())))\n"},
           {"program.sh", kSum}});
    for (const char* reference : {"function.py", "template.py", "split.py", "program.py", "program.sh"}) {
        const Ran ran = judge({"stress", "mine.py", "--grader", "g/grader.py", "--generator", "gen.sh", "--reference",
                               reference, "-o", std::string(reference) + ".in"});
        EXPECT_EQ(ran.status, 1) << ran.text();
        EXPECT_EQ(read(std::string(reference) + ".ans"), "10\n") << "the smallest sum that is wrong";
    }
}

/// In `grader`, @ stands for the module that it takes the function from. In `module`, it is that module's own name.
struct GraderOfTwoModules {
    std::string tool;
    std::string extension;
    std::string grader;
    std::string module;
};

class TwoModulesIn : public Functions, public testing::WithParamInterface<GraderOfTwoModules> {};

TEST_P(TwoModulesIn, TheOneThatTheGraderOnlyImportsIsNotTakenForTheSolution) {
    const auto& [tool, extension, grader, module] = GetParam();
    if (!find_on_path(tool)) GTEST_SKIP() << tool << " is not installed";
    const bool has_capitals = tool == "ghc";
    const std::string solution = has_capitals ? "Solution" : "solution";
    const std::string model = has_capitals ? "Model" : "model";
    const std::string wrong = replace_all(replace_all(module, "@", solution), "+", "-");
    write({{"g/" + model + extension, replace_all(module, "@", model)},
           {"g/grader" + extension, replace_all(grader, "@", model)}});
    EXPECT_THAT(question_on("mine" + extension, wrong), HasSubstr("from " + model + ", and not from " + solution));
    write({{"g/grader" + extension, replace_all(grader, "@", solution)}});
    EXPECT_EQ(graded("mine" + extension, wrong, {"-t", "20", "--grader", "g/grader" + extension}), "WA") << last_.err;
}

INSTANTIATE_TEST_SUITE_P(
    Languages, TwoModulesIn,
    testing::Values(GraderOfTwoModules{"rustc", ".rs",
                                       "mod model;\nmod solution;\nuse @::*;\nfn main() { print!(\"{}\", add(1, 2)); }",
                                       "pub fn add(a: i32, b: i32) -> i32 { a + b }\n"},
                    GraderOfTwoModules{
                        "node", ".js",
                        "const solution = require('./solution'), model = require('./model')\nconsole.log(@.add(1, 2))",
                        "exports.add = (a, b) => a + b;\n"},
                    GraderOfTwoModules{
                        "fpc", ".pas", "uses Solution, Model;\nbegin writeln(@.Add(1, 2)) end.",
                        "unit @;\ninterface function add(a, b: longint): longint;\n"
                        "implementation function add(a, b: longint): longint; begin add := a + b end;\nend."},
                    GraderOfTwoModules{"ghc", ".hs",
                                       "import qualified Model\nimport qualified Solution\nmain = print (@.add 1 2)\n",
                                       "module @ where\nadd a b = a + b\n"}),
    [](const auto& language) { return language.param.tool; });

struct GradedLanguage {
    std::string tool;
    std::string extension;
    std::string grader;
    std::string solution;
};

class FunctionsIn : public Functions, public testing::WithParamInterface<GradedLanguage> {};

TEST_P(FunctionsIn, TheSolutionGetsTheNameThatTheGraderKnows) {
    const auto& [tool, extension, grader, solution] = GetParam();
    if (!find_on_path(tool) || Child({{tool, "--version"}}).wait().status != 0)
        GTEST_SKIP() << tool << " is not installed";
    write({{"g/grader" + extension, grader}, {"g/task" + extension, solution}});
    const Strings options{"-t", "20", "--grader", "g/grader" + extension};
    EXPECT_EQ(graded("mine" + extension, solution, options), "AC") << last_.err;
    EXPECT_EQ(graded("mine" + extension, replace_all(solution, "+", "-"), options), "WA") << last_.err;
}

INSTANTIATE_TEST_SUITE_P(
    Languages, FunctionsIn,
    testing::Values(
        GradedLanguage{
            "javac", ".java",
            "public class grader { public static void main(String[] a) { System.out.println(task.add(1, 2)); } }",
            "public class task { static int add(int a, int b) { return a + b; } }"},
        GradedLanguage{"rustc", ".rs", "mod task;\nfn main() { println!(\"{}\", task::add(1, 2)); }\n",
                       "pub fn add(a: i32, b: i32) -> i32 { a + b }\n"},
        GradedLanguage{"node", ".js", "const { add } = require('./task');\nconsole.log(add(1, 2));\n",
                       "exports.add = (a, b) => a + b;\n"}),
    [](const auto& language) { return language.param.tool; });

}  // namespace
}  // namespace judge
