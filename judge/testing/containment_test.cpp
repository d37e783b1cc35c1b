// What works by hand works here, and what the machine prevents is named. limits_test.cpp has what differs by tier.
#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

class Unhindered : public EndToEnd {
protected:
    void SetUp() override { write(kSumCase); }

    /// Tests the misbehaving program from a shell that has run `setup`, which `wrapper` starts.
    Ran does_after(const std::string& setup, const std::string& behaviour, const Strings& wrapper = {}) {
        write({{"cases/1.in", behaviour + '\n'}, {"cases/1.out", "ok\n"}});
        Invocation how = invocation({"test", kMisbehaving, "cases", "-t", "10"});
        how.arguments = wrapper + Strings{"sh", "-c", setup + " || exit 77; exec \"$@\"", "-"} + how.arguments;
        return Child(how).wait();
    }
};

TEST_F(Unhindered, AHardUlimitIsNamedAndTheSolutionIsNotBlamed) {
    for (const auto& [ulimit, behaviour] : {std::pair("ulimit -s 8192", "recurse 40000"),
                                            {"ulimit -d 100000", "allocate 200"},
                                            {"ulimit -f 2000", "flood-file"}}) {
        // Sanitizers, if the harness has them, need more data than that.
        if (does_after(ulimit, "behave").status != 0 && contains(ulimit, "-d")) continue;
        const Ran ran = does_after(ulimit, behaviour);
        EXPECT_EQ(ran.status, 2) << ran.text();
        EXPECT_THAT(ran.out, HasSubstr(std::string(ulimit, 9)));
    }
    EXPECT_EQ(does_after("ulimit -S -f 2000", "flood-file").status, 0);
}

TEST_F(Unhindered, WordsOnStderrDoNotBlameAUlimit) {
    write({{"fails", script("echo 'Too many open files' >&2; exit 1")}});
    Invocation how = invocation({"test", "fails", "cases"});
    how.arguments = Strings{"sh", "-c", "ulimit -n 1000; exec \"$@\"", "-"} + how.arguments;
    EXPECT_THAT(Child(how).wait().out, HasSubstr("RTE"));
}

TEST_F(Unhindered, AFullTemporaryFolderIsNamed) {
    if (!can_mount()) GTEST_SKIP() << "nothing can be mounted here";
    write({{"tmp/.keep", ""}});
    environment_["TMPDIR"] = at("tmp");
    const Ran ran = does_after("mount -t tmpfs -o size=64k none tmp", "read-back big", {"unshare", "-rm"});
    EXPECT_EQ(ran.status, 2) << ran.text();
    EXPECT_THAT(ran.out, HasSubstr("tmp is full"));
}

TEST_F(Unhindered, PythonFindsWhatItFindsByHand) {
    if (!find_on_path("python3") || Child({{"python3", "-m", "venv", "--without-pip", at("venv")}}).wait().status != 0)
        GTEST_SKIP() << "python3 cannot make a venv here";
    const std::string source = "import beside_the_cases, on_the_path\nprint(beside_the_cases.A + on_the_path.B)\n";
    write({{"beside_the_cases.py", "A = 1\n"},
           {"lib/on_the_path.py", "B = 2\n"},
           {"src/a.py", source},
           {"src/script", "#!/usr/bin/env python3\n" + source}});
    write_file(list_folder(at("venv/lib")).front() / "site-packages/own.pth", top().native() + '\n');
    fs::create_directory_symlink("venv", at("link"));
    environment_ = {{"PATH", at("link/bin").native() + ':' + from_environment("PATH")}, {"PYTHONPATH", "lib"}};
    EXPECT_EQ(verdicts({"src/a.py", "cases"}), "AC") << last_.err;
    EXPECT_EQ(verdicts({"src/script", "cases"}), "AC") << last_.err;
}

TEST_F(Unhindered, JavaGetsTheMemoryThatTheLimitAllows) {
    if (!find_on_path("javac")) GTEST_SKIP() << "javac is not installed";
    write({{"A.java",
            "class A { static Object kept, garbage; public static void main(String[] x) {"
            " int mib = new java.util.Scanner(System.in).nextInt();"
            " new Thread(null, () -> { kept = new byte[mib << 20];"
            " for (int i = 0; i < 3000; i++) garbage = new byte[100000];"
            " System.out.println(3); }, \"\", 1 << 26).start(); } }"},
           {"cases/1.in", "180\n"},
           {"cases/2.in", "300\n"},
           {"cases/2.out", "3\n"}});
    EXPECT_EQ(verdicts({"A.java", "cases", "--memory-limit", "256", "-t", "20"}), "AC MLE") << last_.err;
}

TEST_F(Unhindered, NodeLosesNoOutputWhenItExits) {
    if (!find_on_path("node")) GTEST_SKIP() << "node is not installed";
    write({{"a.js", "console.log('x'.repeat(3e6)); process.exit(0);\n"}});
    EXPECT_EQ(verdict_on("a.js", "", std::string(3'000'000, 'x'), {"-t", "20"}), "AC");
}

TEST_F(Unhindered, AJuryProgramMayReadWhatLiesInTmp) {
    const TestFolder elsewhere;
    elsewhere.write({{"status", "42"}});
    write({{"sum", kSum}, {"check", script("exit $(cat " + elsewhere.at("status").native() + ")")}});
    EXPECT_EQ(verdicts({"sum", "cases", "--checker", "check"}), "AC") << last_.err;
}

}  // namespace
}  // namespace judge
