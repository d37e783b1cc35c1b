#include <gmock/gmock.h>

#include "base/text.h"
#include "store/file_stamp.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"

namespace judge {
namespace {

class Staleness : public EndToEnd {
protected:
    void SetUp() override {
        write(kSumCase);
        write({{"a.c", "#include <k.h>\nint printf(const char*, ...);\nint main(void) { printf(\"%d\\n\", K); }\n"}});
    }

    /// The exit status of `judge test`, in a mount namespace of its own after `setup`.
    int status_after(const std::string& setup) {
        Invocation how = invocation({"test", "a.c", "cases"});
        how.arguments = Strings{"unshare", "-rm", "sh", "-c", setup + " || exit 77; exec \"$@\"", "-"} + how.arguments;
        last_ = Child(how).wait();
        return last_.status;
    }
};

TEST_F(Staleness, AHeaderThatNewlyShadowsAnotherCausesARebuild) {
    write({{"lib/k.h", "#define K 3\n"},
           {".config/judge/settings.yaml",
            fmt::format("languages:\n  c: {{extra_flags: [-I, {}]}}\n", at("first").native())}});
    environment_["CPATH"] = at("lib");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    write({{"first/k.h", "#define K 4\n"}});
    EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
}

TEST_F(Staleness, SoDoesAnEditUnderTheSystemsIncludeFolder) {
    write({{"include/k.h", "#define K 3\n"}});
    const std::string setup = "mount --bind include /usr/include";
    if (!can_mount()) GTEST_SKIP() << "nothing can be mounted here";
    EXPECT_EQ(status_after(setup), 0) << last_.text();
    write_file(at("include/k.h"), "#define K 4\n");
    EXPECT_EQ(status_after(setup), 1) << last_.text();
}

TEST_F(Staleness, ANoexecTemporaryFolderSpoilsNoBuild) {
    write({{"lib/k.h", "#define K 3\n"}, {"tmp/.keep", ""}});
    environment_ = {{"CPATH", at("lib")}, {"TMPDIR", at("tmp")}};
    if (!can_mount()) GTEST_SKIP() << "nothing can be mounted here";
    EXPECT_EQ(status_after("mount -t tmpfs -o noexec none tmp"), 0) << last_.text();
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
}

TEST_F(Staleness, AnObjectFileAmongTheFlagsIsPartOfTheProgram) {
    write(
        {{"b.c", "int f(void), printf(const char*, ...);\nint main(void) { printf(\"%d\\n\", f()); }\n"},
         {".config/judge/settings.yaml", fmt::format("languages: {{c: {{extra_flags: [{}]}}}}", at("f.o").native())}});
    for (const auto& [value, verdict] : {std::pair(3, "AC"), {4, "WA"}}) {
        write({{"f.c", fmt::format("int f(void) {{ return {}; }}\n", value)}});
        ASSERT_EQ(Child({{"gcc", "-c", "f.c"}, top()}).wait().status, 0);
        EXPECT_EQ(verdicts({"b.c", "cases"}), verdict);
    }
}

TEST_F(Staleness, ABuildDependsOnItsEnvironmentButNotOnItsTerminal) {
    write({{"cc", script(fmt::format(R"(echo >>{}; exec gcc -DK="$K$TMUX" "$@")", at("log/calls").native()))},
           {"lib/k.h", ""},
           {".config/judge/settings.yaml",
            fmt::format("languages: {{c: {{tools: [{}], caches: [{}]}}}}", at("cc").native(), at("log").native())}});
    environment_ = {{"CPATH", at("lib")}, {"K", "3"}};
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    environment_["TMUX"] = "1";
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    EXPECT_EQ(read("log/calls").size(), 1);
    environment_["K"] = "4";
    EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
}

TEST_F(Staleness, AHeaderThatIsSavedDuringTheBuildIsNotTakenForTheOneThatWasRead) {
    write({{"cc", script(fmt::format(R"(gcc "$@"; echo '#define K 4' >{})", at("lib/k.h").native()))},
           {"lib/k.h", "#define K 3\n"},
           {".config/judge/settings.yaml", fmt::format("languages: {{c: {{tools: [{}]}}}}", at("cc").native())}});
    environment_ = {{"CPATH", at("lib")}, {"JUDGE_CONTAINMENT", "off"}};
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
}

TEST_F(Staleness, NothingIsReusedWhereTheKernelReportsNothing) {
    environment_["CPATH"] = at("lib");
    Invocation how = invocation({"test", "a.c", "cases"});
    how.is_supervised = true;
    for (const auto& [header, status] : {std::pair("#define K 3\n", 0), {"#define K 4\n", 1}}) {
        write({{"lib/k.h", header}});
        const Ran ran = Child(how).wait();
        EXPECT_EQ(ran.status, status) << ran.text();
        EXPECT_THAT(ran.err, HasSubstr("nothing is reused"));
    }
}

TEST_F(Staleness, CargoBuildsAgainAfterAChangeThatItWouldMiss) {
    if (!is_installed_tool("cargo")) GTEST_SKIP() << "cargo is not installed";
    write({{"p/Cargo.toml", "[package]\nname = \"p\"\nversion = \"0.1.0\"\n"},
           {"p/build.rs", R"(fn main() { std::fs::copy("../k", std::env::var("OUT_DIR").unwrap() + "/k").unwrap(); })"},
           {"p/src/main.rs", R"(fn main() { print!("{}", include_str!(concat!(env!("OUT_DIR"), "/k"))); })"},
           {"k", "3"}});
    EXPECT_EQ(verdicts({"p", "cases"}), "AC") << last_.err;
    write({{"k", "4"}});
    EXPECT_EQ(verdicts({"p", "cases"}), "WA") << last_.err;
}

TEST_F(Staleness, CargoKeepsADependencyThroughEditsAndErrors) {
    if (!is_installed_tool("cargo")) GTEST_SKIP() << "cargo is not installed";
    const std::string package = "[package]\nversion = \"0.1.0\"\nedition = \"2021\"\nname = ";
    write({{"p/Cargo.toml", package + "\"p\"\n[dependencies]\nlib = { path = \"../lib\" }\n"},
           {"lib/Cargo.toml", package + "\"lib\"\n"},
           {"lib/build.rs", R"(fn main() { println!("cargo:rustc-env=BUILT={:?}", std::time::SystemTime::now()); })"},
           {"lib/src/lib.rs", R"(pub const BUILT: &str = env!("BUILT");)"}});
    const auto after_edit = [&](const std::string& more) {
        write({{"p/src/bin/a.rs", "fn main() { print!(\"{}\", lib::BUILT); }" + more},
               {"p/src/bin/b.rs", "fn main() {}" + more}});
        const std::string printed = judge({"run", "p/src/bin/a.rs", "cases/1.in"}).out;
        EXPECT_EQ(judge({"run", "p/src/bin/a.rs", "cases/1.in"}).out, printed);
        return printed;
    };
    const std::string first = after_edit("");
    EXPECT_THAT(first, HasSubstr("SystemTime"));
    EXPECT_EQ(judge({"run", "p/src/bin/b.rs", "-"}).status, 0);
    after_edit("(");
    EXPECT_EQ(after_edit("// edited"), first);
}

/// One program that prints 1 serves as a generator, and as a checker in CMS's convention. Each edit makes it print 0.
class EditedInput : public EndToEnd {
protected:
    void write_here(const FileTexts& files) const {
        for (const auto& [name, text] : files) write({{name, replace_all(text, "HERE", top().native())}});
    }

    void write_problem(const std::string& program) {
        program_ = "p/generators/" + program;
        write(
            {{"p/problem.yaml", "problem_format_version: 2025-09\nname: One\nlimits: {time_limit: 20}\n"},
             {"p/generators/plan.yaml", fmt::format("format: 1\nseries: [{{name: g, run: {}, count: 1}}]\n", program)},
             {"p/submissions/accepted/a.sh", kEcho},
             {"q/problem.yaml", "problem_format_version: 2025-09\nname: One\nlimits: {time_limit: 20}\n"},
             {"q/data/secret/1.in", "1\n"},
             {"q/data/secret/1.ans", "1\n"},
             {"q/submissions/accepted/a.sh", kEcho}});
    }

    /// Expects both roles to print this, and then to be reused.
    void expect_to_print(const std::string& value) {
        for (const bool is_reused : {false, true}) {
            const Ran generated = judge({"generate", "p", "--update"});
            ASSERT_EQ(generated.status, 0) << generated.text();
            EXPECT_EQ(trim(read("p/data/secret/generated/g-001.in")), value);
            const std::string stamp = stamped_path(at("p/data/secret/generated/g-001.in"));
            EXPECT_EQ(stamp == std::exchange(stamp_, stamp), is_reused);
            const Ran ran =
                judge({"verify", "q", "--checker", program_, "--convention", "cms", "--json", "report.json"});
            ASSERT_EQ(ran.status, value == "1" ? 0 : 1) << ran.text();
            const nlohmann::json counts = nlohmann::json::parse(read("report.json"))["verifications"][0];
            EXPECT_EQ(counts.value("remembered_count", 0), is_reused ? counts.value("result_count", -1) : 0);
        }
    }

private:
    std::string program_;
    std::string stamp_;
};

struct LanguageWithLibrary {
    const char* tool;
    const char* file;
    const char* source;  ///< It prints K times the number in the file `data`.
    const char* library;
    const char* defines;  ///< This is the library's text, with @ for the value of K.
    const char* settings = "";
};

void PrintTo(const LanguageWithLibrary& language, std::ostream* out) {
    *out << replace_all(language.tool, "+", "x");
}

constexpr const char* kProductInC = R"(#include <stdio.h>
#include <k.h>
int main() { printf("%d\n", K * (fgetc(fopen("HERE/data", "r")) - '0')); })";

const std::vector<LanguageWithLibrary> kLanguagesWithLibraries{
    {"gcc", "g.c", kProductInC, "k.h", "#define K @\n", "c: {extra_flags: [-IHERE/lib]}"},
    {"g++", "g.cpp", kProductInC, "k.h", "#define K @\n", "cpp: {extra_flags: [-IHERE/lib]}"},
    {"python3", "g.py", "import k\nprint(k.K * int(open('HERE/data').read()))\n", "k.py", "K = @\n"},
    {"pypy3", "g.py", "#!/usr/bin/env pypy3\nimport k\nprint(k.K * int(open('HERE/data').read()))\n", "k.py",
     "K = @\n"},
    {"node", "g.js", "console.log(require('k').K * require('fs').readFileSync('HERE/data', 'utf8'));\n", "k.js",
     "exports.K = @;\n"},
    {"javac", "G.java", R"(class G { public static void main(String[] x) throws Exception {
        System.out.println(K.K * (new java.io.FileReader("HERE/data").read() - '0')); } })",
     "K.java", "class K { static int K = @; }\n"},
    {"kotlinc", "g.kt", R"(fun main() = println(K * java.io.File("HERE/data").readText().toInt()))", "k.kt",
     "val K = @\n", "kotlin: {extra_flags: [HERE/lib/k.kt]}"},
    {"rustc", "g.rs", R"(include!("HERE/lib/k.rs");
        fn main() { println!("{}", K * (std::fs::read("HERE/data").unwrap()[0] - b'0')); })",
     "k.rs", "const K: u8 = @;\n"},
    {"go", "g.go", R"(package main; import ("fmt"; "k"; "os")
        func main() { data, _ := os.ReadFile("HERE/data"); fmt.Println(k.K * (data[0] - '0')) })",
     "src/k/k.go", "package k\nconst K = @\n"},
    {"mcs", "g.cs", R"(class G { static void Main() {
        System.Console.WriteLine(L.K * int.Parse(System.IO.File.ReadAllText("HERE/data"))); } })",
     "k.cs", "class L { public const int K = @; }\n", "csharp: {extra_flags: [HERE/lib/k.cs]}"},
    {"fpc", "g.pas",
     "uses l; var f: text; n: longint;\nbegin assign(f, 'HERE/data'); reset(f); read(f, n); writeln(K * n) end.\n",
     "l.pas", "unit l; interface const K = @; implementation end.\n", "pascal: {extra_flags: [-FuHERE/lib]}"},
    {"ghc", "g.hs", "import K\nmain = readFile \"HERE/data\" >>= print . (* k) . read\n", "K.hs",
     "module K where\nk = @ :: Int\n", "haskell: {extra_flags: [-iHERE/lib]}"},
};

class EditedInEachLanguage : public EditedInput, public testing::WithParamInterface<LanguageWithLibrary> {};

TEST_P(EditedInEachLanguage, DataAndLibrariesAreSeenByTheBuildTheGeneratorAndTheJury) {
    const auto& [tool, file, source, library, defines, settings] = GetParam();
    if (!is_installed_tool(tool)) GTEST_SKIP() << tool << " is not installed";
    for (const char* variable : {"PYTHONPATH", "NODE_PATH", "CLASSPATH", "GOPATH"}) environment_[variable] = at("lib");
    environment_["GO111MODULE"] = "off";
    const std::string in_library = std::string("lib/") + library;
    write_problem(file);
    write_here({{std::string("p/generators/") + file, source},
                {in_library, replace_all(defines, "@", "1")},
                {"data", "0"},
                {".config/judge/settings.yaml", fmt::format("languages: {{{}}}", settings)}});
    expect_to_print("0");
    write({{"data", "1"}});
    expect_to_print("1");
    write({{in_library, replace_all(defines, "@", "0")}});
    expect_to_print("0");
}

INSTANTIATE_TEST_SUITE_P(, EditedInEachLanguage, testing::ValuesIn(kLanguagesWithLibraries),
                         testing::PrintToStringParamName());

/// A way in which a shell's commands depend on the file system, and commands that change what they print.
struct KindOfInput {
    const char* name;
    const char* prints;
    const char* before;
    const char* edit;
};

void PrintTo(const KindOfInput& kind, std::ostream* out) {
    *out << kind.name;
}

const std::vector<KindOfInput> kKindsOfInput{
    {"EditWithTheSameSizeAndDate", "cat HERE/d/a", "echo 1 >a; touch -d 2020-01-01 a",
     "echo 0 >a; touch -d 2020-01-01 a"},
    {"LargeFile", "head -n 1 HERE/d/a", "yes 1 | head -c 2000000 >a", "yes 0 | head -c 2000000 >a"},
    {"RelativePath", "cd HERE/p && cat ../d/a", "echo 1 >a", "echo 0 >a"},
    {"FileThatAppears", "cat HERE/d/new/a || echo 1", ":", "mkdir new; echo 0 >new/a"},
    {"FileThatGoes", "[ -e HERE/d/a ] && echo 1 || echo 0", ": >a", "rm a"},
    {"FileThatMayBeRun", "[ -x HERE/d/a ] && echo 0 || echo 1", ": >a", "chmod +x a"},
    {"ListedFolder", "ls HERE/d | grep -c b || :", ": >b", "mv b c"},
    {"LinkThatIsResolved", "cat $(realpath HERE/d/l)", "echo 1 >a; echo 0 >b; ln -s a l", "ln -sf b l"},
    {"FolderBehindALink", "cd HERE/d/l/in && cat a", "mkdir -p 1/in 0/in; echo 1 >1/in/a; echo 0 >0/in/a; ln -s 1 l",
     "ln -sfn 0 l"},
    {"FileThatBecomesAFolder", "find HERE/d -name b -type f | wc -l", ": >b", "rm b; mkdir b"},
    {"LinkOfItsOwn", "ln -s HERE/d l; cat l/a; rm l", "echo 1 >a", "echo 0 >a"},
    {"ToolThatIsShadowed", "PATH=HERE/d/new:HERE/d; t", "echo 'echo 1' >t; chmod +x t",
     "mkdir new; echo 'echo 0' >new/t; chmod +x new/t"},
    {"InterpreterOfATool", "HERE/d/t >/dev/null && echo 1 || echo 0",
     "cp /bin/true i; echo \"#!$PWD/i\" >t; chmod +x t", "cp /bin/false i"},
};

class EditedOfEachKind : public EditedInput, public testing::WithParamInterface<KindOfInput> {
protected:
    void expect_edit_to_be_seen() {
        write({{"d/.keep", ""}});
        for (const auto& [commands, value] : {std::pair(GetParam().before, "1"), {GetParam().edit, "0"}}) {
            ASSERT_EQ(Child({{"sh", "-c", commands}, at("d")}).wait().status, 0);
            expect_to_print(value);
        }
    }
};

TEST_P(EditedOfEachKind, IsSeenByTheGeneratorAndTheJury) {
    write_problem("g.sh");
    write_here({{"p/generators/g.sh", script(GetParam().prints)}});
    expect_edit_to_be_seen();
}

TEST_P(EditedOfEachKind, IsSeenByABuildScript) {
    environment_["JUDGE_CONTAINMENT"] = "basic";
    write_problem("g");
    write_here({{"p/generators/g/build", script(fmt::format("echo \"echo $({})\" >run", GetParam().prints))}});
    expect_edit_to_be_seen();
}

TEST_F(EditedInput, AFileThatABuildScriptOnlyLinksToIsPartOfTheProgram) {
    write_problem("g");
    write_here({{"p/generators/g/build", script("ln -s HERE/k k")},
                {"p/generators/g/run", script("cat ${0%/*}/k")},
                {"k", "1\n"}});
    expect_to_print("1");
    write({{"k", "0\n"}});
    expect_to_print("0");
}

INSTANTIATE_TEST_SUITE_P(, EditedOfEachKind, testing::ValuesIn(kKindsOfInput), testing::PrintToStringParamName());

}  // namespace
}  // namespace judge
