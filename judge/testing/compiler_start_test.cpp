// What makes compilers start and link faster must never change what comes of a build.
#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

class CompilerStart : public EndToEnd {
protected:
    CompilerStart() { environment_["PATH"] = at("bin").native() + ":/usr/bin:/bin"; }

    /// Puts a script in front of the tool, which logs its arguments and then does `before`.
    void wrap(const std::string& tool, const std::string& before = "") {
        write({{".cache/calls", ""},
               {"bin/" + tool, script(fmt::format("echo \"$@\" >>{}\n{}\nexec {} \"$@\"", at(".cache/calls").native(),
                                                  before, find_on_path(tool).value().native()))}});
    }

    std::string verdict_of(const std::string& file, const std::string& source, const std::string& answer = "1") {
        write({{file, source}, {"test/1.in", ""}, {"test/1.out", answer}, {".cache/calls", ""}});
        return verdicts({file});
    }

    std::string calls() const { return read(".cache/calls"); }
};

const std::string kPrintsOne =
    "#include <cstdio>\nint main() { try { throw 1; } catch (int n) { printf(\"%d\", n); } }\n";

TEST_F(CompilerStart, GoldLinksUnlessTheUserHasFlagsForTheLinker) {
    if (!find_on_path("ld.gold")) GTEST_SKIP() << "gold is not installed";
    wrap("ld.gold");
    EXPECT_EQ(verdict_of("a.cpp", kPrintsOne), "AC");
    EXPECT_THAT(calls(), HasSubstr("-o ./program"));
    EXPECT_EQ(verdict_of("a.cpp", "int f();\nint main() { return f(); }\n"), "CE");
    EXPECT_THAT(last_.text(), AllOf(HasSubstr("undefined reference to `f()'"), Not(HasSubstr("gold"))));

    write({{".config/judge/settings.yaml", "languages: {cpp: {extra_flags: ['-Wl,-z,now']}}"}});
    EXPECT_EQ(verdict_of("a.cpp", kPrintsOne), "AC");
    EXPECT_EQ(calls(), "");
}

TEST_F(CompilerStart, AGoldWhoseProgramsCrashIsNotUsed) {
    if (!find_on_path("ld.gold")) GTEST_SKIP() << "gold is not installed";
    wrap("ld.gold", R"(printf '#!/bin/sh\nkill -SEGV $$\n' | tee trial >program; chmod +x trial program; exit)");
    EXPECT_EQ(verdict_of("a.cpp", kPrintsOne), "AC");
    EXPECT_THAT(calls(), HasSubstr("-o trial"));
}

TEST_F(CompilerStart, ACompilerThatLacksTheJudgesStandardGetsItsNewest) {
    wrap("g++", R"(for word; do case $word in -std=gnu++2[0b])
echo "g++: error: unrecognized command-line option '$word'" >&2; exit 1; esac; done)");
    const std::string source = "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus / 100); }\n";
    EXPECT_EQ(verdict_of("a.cpp", source, "2020"), "AC");
    write({{"judge.yaml", "url: https://open.kattis.com/problems/a"}});
    EXPECT_EQ(verdict_of("a.cpp", source, "2020"), "AC");
    EXPECT_THAT(last_.err, HasSubstr("too old for the judge's -std=gnu++2b"));

    write({{".config/judge/settings.yaml", "languages: {cpp: {extra_flags: [-std=gnu++20]}}"}});
    EXPECT_THAT(refusal({"test", "a.cpp"}), HasSubstr("the compiler refuses a flag"));
}

TEST_F(CompilerStart, JavacStartsFromAnArchiveAndGetsByWithADamagedOne) {
    if (!find_on_path("javac")) GTEST_SKIP() << "javac is not installed";
    const auto program = [](const std::string& value) {
        return "public class Main { public static void main(String[] a) { System.out.println(" + value + "); } }\n";
    };
    EXPECT_EQ(verdict_of("Main.java", program("1")), "AC");
    fs::path archive;
    const auto is_built = [&] {
        for (const fs::path& entry : list_folder(at(".cache/judge/entries-1"))) {
            if (is_there(entry / "built/classes.jsa")) archive = entry / "built/classes.jsa";
        }
        return !archive.empty();
    };
    // It is built at a low priority, and the other tests keep the cores busy.
    ASSERT_TRUE(eventually(is_built) || eventually(is_built));

    write({{".config/judge/settings.yaml",
            "languages: {java: {extra_flags: [-J-Xshare:on, -J-XX:+PrintCommandLineFlags]}}"}});
    EXPECT_EQ(verdict_of("Main.java", program("missing")), "CE");
    EXPECT_THAT(last_.text(), AllOf(HasSubstr("cannot find symbol"), HasSubstr("SharedArchiveFile")));

    write({{".config/judge/settings.yaml", ""}});
    for (const std::uintmax_t size : {fs::file_size(archive) / 2, std::uintmax_t{10}}) {
        if (is_there(archive)) fs::permissions(archive, fs::perms::owner_all);
        if (is_there(archive)) fs::resize_file(archive, size);
        EXPECT_EQ(verdict_of("Main.java", program(fmt::format("{0} / {0}", size))), "AC");
    }
}

TEST_F(CompilerStart, AGoSourceIsReusedFromItsSecondBuildOn) {
    if (!find_on_path("go")) GTEST_SKIP() << "go is not installed";
    wrap("go");
    const std::string source = "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"1\") }\n";
    for (const bool builds : {true, true, false}) {
        EXPECT_EQ(verdict_of("a.go", source), "AC");
        EXPECT_EQ(contains(calls(), "build"), builds);
    }
    EXPECT_EQ(verdict_of("a.go", replace_all(source, "\"1\"", "\"2\"")), "WA");
    EXPECT_EQ(verdict_of("a.go", source + "oops"), "CE");
}

}  // namespace
}  // namespace judge
