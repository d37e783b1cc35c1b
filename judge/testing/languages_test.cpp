#include <gmock/gmock.h>

#include "testing/end_to_end.h"
#include "testing/machine.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

struct LanguageSample {
    const char* tool;
    const char* file;
    const char* sum;  ///< It crashes on an input that is no number.
    const char* hog;
};

const std::string kRustSum =
    "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n"
    "println!(\"{}\", s.split_whitespace().map(|w| w.parse::<i32>().unwrap()).fold(0, |a, b| a + b)); }\n";

class Languages : public EndToEnd {
protected:
    void SetUp() override { write(kSumCase); }
};

class EachLanguage : public Languages, public testing::WithParamInterface<LanguageSample> {};

INSTANTIATE_TEST_SUITE_P(
    BuiltIn, EachLanguage,
    testing::Values(
        LanguageSample{"python3", "a.py", "print(sum(map(int, input().split())))\n", "x = b'x' * (400 << 20)\n"},
        LanguageSample{"pypy3", "a.py",
                       "#!/usr/bin/env pypy3\nimport __pypy__\nprint(sum(map(int, input().split())))\n",
                       "#!/usr/bin/env pypy3\nx = b'x' * (400 << 20)\n"},
        LanguageSample{
            "javac", "a.java",
            "public class Sum { public static void main(String[] x) { var in = new java.util.Scanner(System.in);"
            " System.out.println(in.nextInt() + in.nextInt()); } }",
            "class Hog { public static void main(String[] x) { System.out.println(new byte[400 << 20].length); } }"},
        LanguageSample{"kotlinc", "my a.kt", "fun main() = println(readLine()!!.split(' ').map { it.toInt() }.sum())\n",
                       "fun main() = println(ByteArray(400 shl 20).size)\n"},
        LanguageSample{"rustc", "a.rs", kRustSum.c_str(),
                       "fn main() { println!(\"{}\", vec![1u8; 400 << 20].as_ptr() as usize); }"},
        LanguageSample{"go", "_a_test.go",
                       "package main\nimport \"fmt\"\nfunc main() { var a, b int\n"
                       "if _, err := fmt.Scan(&a, &b); err != nil { panic(err) }\nfmt.Println(a + b) }\n",
                       "package main\nfunc main() { x := make([]byte, 400 << 20)\n"
                       "for i := range x { x[i] = 1 }\nprintln(x[9]) }\n"},
        LanguageSample{"mcs", "a.cs",
                       "using System; using System.Linq;\nclass Sum { static void Main() {"
                       " Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse)); } }\n",
                       "class Hog { static void Main() { var x = new byte[400 << 20];"
                       " for (int i = 0; i < x.Length; i += 512) x[i] = 1; } }\n"},
        LanguageSample{"fpc", "a.pas", "var a, b: longint;\nbegin read(a, b); writeln(a + b) end.\n",
                       "var x: array of byte;\nbegin setlength(x, 400 shl 20); writeln(x[9]) end.\n"},
        LanguageSample{"ghc", "a.hs", "main = getLine >>= print . sum . map (read :: String -> Int) . words\n",
                       "import Foreign\nmain = do { p <- mallocBytes 400000000; fillBytes p 1 400000000 }\n"},
        LanguageSample{"node", "a.js",
                       "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ');"
                       " console.log(`${BigInt(a) + BigInt(b)}`);",
                       "console.log(Buffer.alloc(400 << 20, 1).length);"}),
    [](const auto& test) { return test.param.tool; });

TEST_P(EachLanguage, GetsAcRteMleAndCe) {
    const auto& [tool, file, sum, hog] = GetParam();
    if (!is_installed_tool(tool)) GTEST_SKIP() << tool << " is not installed";
    write({{"cases/2.in", "x y\n"}, {"cases/2.out", "0\n"}});
    for (const auto& [source, verdict] : {std::pair(sum, "AC RTE"), {hog, "MLE MLE"}, {"(((", "CE"}}) {
        write({{file, source}});
        EXPECT_EQ(verdicts({file, "cases", "-t", "20", "--memory-limit", "200"}), verdict) << last_.err;
    }
}

TEST_F(Languages, APythonFileIsForPyPyOnlyIfItsFirstLineSaysSo) {
    write({{"a.py", "# pypy3 would be faster\nimport sys\nprint(sys.implementation.name)\n"}});
    EXPECT_EQ(verdict_on("a.py", "", "cpython"), "AC");
    write({{"a.py", "#!/usr/bin/pypy3\nprint(3)\n"},
           {".config/judge/settings.yaml", "languages: {pypy3: {tools: no-such-tool}}\n"}});
    EXPECT_EQ(verdict_on("a.py", "", "3"), "AC");
    EXPECT_THAT(last_.err, HasSubstr("asks for PyPy, which is not installed"));
}

TEST_F(Languages, RustsDebugBuildFindsAnOverflow) {
    if (!is_installed_tool("rustc")) GTEST_SKIP() << "rustc is not installed";
    write({{"a.rs", kRustSum}});
    EXPECT_EQ(verdict_on("a.rs", "2000000000 2000000000\n", "4000000000\n"), "WA");
    EXPECT_EQ(verdicts({"a.rs", "cases", "--debug"}), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("attempt to add with overflow at a.rs:2"));
}

TEST_F(Languages, PascalsDebugBuildChecksRanges) {
    if (!is_installed_tool("fpc")) GTEST_SKIP() << "fpc is not installed";
    write({{"a.pas", "var x: array[0..1] of longint; a, b: longint;\nbegin read(a, b);\nwriteln(x[b]) end.\n"}});
    EXPECT_EQ(verdicts({"a.pas", "cases", "--debug"}), "RTE");
    EXPECT_THAT(last_.err, HasSubstr("range check error at a.pas:3"));
}

TEST_F(Languages, ACargoProjectIsBuiltWithItsDependenciesAndNeverStale) {
    if (!is_installed_tool("cargo")) GTEST_SKIP() << "cargo is not installed";
    const std::string package = "[package]\nversion = \"0.1.0\"\nedition = \"2021\"\nname = ";
    write({{"p/Cargo.toml", package + "\"p\"\n[dependencies]\nlib = { path = \"../lib\" }\n"},
           {"p/src/main.rs", "fn main() { println!(\"{}\", lib::ONE + 2); }\n"},
           {"lib/Cargo.toml", package + "\"lib\"\n"},
           {"lib/src/lib.rs", "pub const ONE: i32 = 1;\n"}});
    for (const char* solution : {"p", "p/src/main.rs"}) EXPECT_EQ(verdicts({solution, "cases"}), "AC") << last_.err;
    EXPECT_FALSE(has("p/target"));

    const auto verdict_with_old = [&](const std::string& file, const std::string& from, const std::string& to) {
        const fs::file_time_type before = fs::last_write_time(at(file));
        write({{file, replace_all(read(file), from, to)}});
        fs::last_write_time(at(file), before);
        return verdicts({"p", "cases"});
    };
    EXPECT_EQ(verdict_with_old("p/src/main.rs", "+ 2", "+ 3"), "WA");
    EXPECT_EQ(verdict_with_old("lib/src/lib.rs", "= 1", "= 0"), "AC");
    EXPECT_EQ(verdict_with_old("lib/src/lib.rs", "= 0", "= x"), "CE");
    EXPECT_EQ(verdict_with_old("lib/src/lib.rs", "= x", "= 1"), "WA");

    write({{"p/src/bin/b.rs", "fn main() { nothing }\n"}});
    EXPECT_THAT(refusal({"test", "p", "cases"}), HasSubstr("has 2 binaries; name the source of one"));
    EXPECT_EQ(verdicts({"p/src/bin/b.rs", "cases"}), "CE");
}

TEST_F(Languages, SettingsThatDefineOneOfTheBuiltInNamesWholeStillServe) {
    write({{"a.go", "echo 3\n"},
           {".config/judge/settings.yaml", "languages: {go: {extensions: .go, tools: sh, run: '{tool} {main}'}}\n"}});
    EXPECT_EQ(verdicts({"a.go", "cases"}), "AC") << last_.err;
}

TEST_F(Languages, APascalUnitTakesThePlaceOfTheOneBesideTheGrader) {
    if (!is_installed_tool("fpc")) GTEST_SKIP() << "fpc is not installed";
    const std::string unit =
        "{ unit old; }\nUnit Adder;\ninterface function add(a, b: longint): longint;\n"
        "implementation function add(a, b: longint): longint; begin add := a + b end;\nend.\n";
    write({{"g/grader.pas", "Uses Math,\n  Adder;\nvar a, b: longint; begin read(a, b); writeln(add(a, b)) end.\n"},
           {"g/adder.pp", unit},
           {"g/Adder.pas", unit}});
    for (const auto& [source, verdict] : {std::pair(unit, "AC"),
                                          {replace_all(unit, "+", "-"), "WA"},
                                          {replace_all(unit, "Adder", "Mine"), "CE"},
                                          {"begin writeln(3) end.", "CE"}}) {
        write({{"mine.pas", source}});
        EXPECT_EQ(verdicts({"mine.pas", "cases", "--grader", "g/grader.pas"}), verdict) << source << last_.err;
    }
}

TEST_F(Languages, AHaskellModuleTakesThePlaceOfTheOneBesideTheGrader) {
    if (!is_installed_tool("ghc")) GTEST_SKIP() << "ghc is not installed";
    write({{"g/grader.hs", "import Data.List\nimport qualified Adder as A\nmain = print (A.add 1 2)\n"},
           {"g/Adder.hs", "module Adder where\nadd = (+)\n"},
           {"mine.hs", "-- mine\nmodule Adder (add) where\nadd = (*)\n"}});
    EXPECT_EQ(verdicts({"mine.hs", "cases", "--grader", "g/grader.hs"}), "WA") << last_.err;
}

TEST_F(Languages, ASourceThatIsNoWholeProgramIsCe) {
    write({{"a.go", "package solution\n"}, {"a.pas", "unit a;\ninterface\nimplementation\nend.\n"}});
    if (!is_installed_tool("go") || !is_installed_tool("fpc")) GTEST_SKIP() << "go or fpc is not installed";
    for (const char* file : {"a.go", "a.pas"}) EXPECT_EQ(verdicts({file, "cases"}), "CE") << last_.err;
}

}  // namespace
}  // namespace judge
