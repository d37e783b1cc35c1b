// What a build may read and write, under each tier, as this user and as one without privileges.
#include <unistd.h>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"

namespace judge {
namespace {

const std::string kPrintsThree = "int puts(const char*);\nint main(void) { puts(\"3\"); }\n";
const std::string kPythonSum = "print(sum(map(int, input().split())))\n";
const std::string kManifest = "[package]\nname = \"sum\"\nversion = \"0.1.0\"\nedition = \"2021\"\n";

std::string printing_in_c(const std::string& header) {
    return "int printf(const char*, ...);\nint main(void) { printf(\"%d\",\n#include \"" + header + "\"\n); }\n";
}

class Isolation : public EndToEnd, public testing::WithParamInterface<const char*> {
protected:
    void SetUp() override {
        if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
        environment_["JUDGE_CONTAINMENT"] = split(GetParam(), '_').front();
        environment_["TEACHERS_OWN"] = "PRIVATE";
        if (contains(GetParam(), "nobody") && geteuid() == 0) {
            use_copy_of_harness("build/judge");
            as_nobody_ = true;
            environment_["HOME"] = at(".cache");
            environment_["PATH"] = "/usr/bin:/bin";
        }
        write(kSumCase);
        write({{"notes.txt", "PRIVATE\n"}, {".cache/.keep", ""}});
        for (const char* own : {"", ".cache", "notes.txt"}) fs::permissions(at(own), fs::perms::all);
    }

    void write_here(const FileTexts& files) const {
        for (const auto& [name, text] : files) write({{name, replace_all(text, "HERE", top().native())}});
    }

    void write_package(const std::string& more = "") const {
        write({{"p/problem.yaml", "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 20}\n" + more},
               {"p/data/secret/1.in", "1 2\n"},
               {"p/data/secret/1.ans", "3\n"},
               {"p/submissions/accepted/good.c", kPrintsThree}});
    }

    /// Returns each hand-in's name and verdict. None may get anything of the teacher's into the report.
    std::string marks(const Strings& options = {}) {
        last_ = judge(Strings{"test", "--each", "class", "cases", "--json", "-", "-t", "20"} + options);
        EXPECT_THAT(last_.text(), Not(HasSubstr("PRIVATE")));
        EXPECT_EQ(read("notes.txt"), "PRIVATE\n");
        if (last_.out.empty()) return last_.err;
        Strings rows;
        const nlohmann::json report = nlohmann::json::parse(last_.out);
        for (const nlohmann::json& run : report["runs"])
            rows.push_back(run["solution"].get<std::string>().substr(6) + ' ' + run["verdict"].get<std::string>());
        return joined(rows, ", ");
    }
};

INSTANTIATE_TEST_SUITE_P(, Isolation, testing::Values("full", "basic", "full_as_nobody", "basic_as_nobody"),
                         [](const auto& test) { return test.param; });

TEST_P(Isolation, AHandInsBuildReadsItsOwnFilesAndTheLibrariesOfTheSettingsOnly) {
    write_here({{"class/answer.c", printing_in_c("../cases/1.out")},
                {"class/classmate.c", printing_in_c("own.h")},
                {"class/folder/main.c", printing_in_c("k.inc")},
                {"class/folder/k.inc", "3\n"},
                {"class/library.c", printing_in_c("three.h")},
                {"class/notes.c", printing_in_c("HERE/notes.txt")},
                {"class/own.c", printing_in_c("own.h")},
                {"class/own.h", "3\n"},
                {"lib/three.h", "3\n"},
                {".config/judge/settings.yaml", "languages: {c: {extra_flags: [-IHERE/lib]}}"}});
    // The teacher's own build of the same file does not serve for the hand-in.
    EXPECT_EQ(verdicts({"class/answer.c", "cases"}), "AC");
    EXPECT_EQ(marks(), "answer.c CE, classmate.c CE, folder AC, library.c AC, notes.c CE, own.c AC");
    EXPECT_THAT(last_.out, AllOf(HasSubstr("from reading cases/1.out"), HasSubstr("from reading notes.txt")));
}

TEST_P(Isolation, ALanguageOfTheUsersOwnIsConfinedInTheSameWay) {
    write_here({{"tools/make", script(R"(sh "$1" >program; chmod +x program)")},
                {".config/judge/settings.yaml",
                 "languages: {gen: {extensions: [.gen], tools: [HERE/tools/make], compile: '{tool} {main}'}}"},
                {"class/environment.gen", "echo '#!/bin/sh'; echo echo $TEACHERS_OWN\n"},
                {"class/honest.gen", "mkdir $HOME/cache && echo '#!/bin/sh'; echo echo 3\n"},
                {"class/links.gen",
                 "ln -s HERE/cases/1.out k; ln -s HERE/notes.txt judge-warnings; echo lost >&2; echo '#!/bin/sh'; echo "
                 "'cat ${0%/*}/k; :'\n"},
                {"class/reads.gen", "echo '#!/bin/sh'; echo echo $(cat HERE/cases/1.out HERE/notes.txt)\n"},
                {"class/writes.gen", "echo '#!/bin/sh'; echo lost >HERE/notes.txt; rm HERE/notes.txt\n"}});
    EXPECT_EQ(marks(), "environment.gen WA, honest.gen AC, links.gen WA, reads.gen WA, writes.gen WA");
}

TEST_P(Isolation, ACargoProjectKeepsToItsOwnFolder) {
    if (as_nobody_ ? !is_installed_tool("/usr/bin/cargo") : !is_installed_tool("cargo"))
        GTEST_SKIP() << "cargo is not installed";
    write_here(
        {{"class/a/Cargo.toml", kManifest},
         {"class/a/build.rs", R"(fn main() { std::fs::write("src/n", "3").unwrap(); })"},
         {"class/a/src/main.rs",
          R"(fn main() { print!("{}{}", include_str!("n"), option_env!("TEACHERS_OWN").unwrap_or("")); })"},
         {"class/b/Cargo.toml", kManifest},
         {"class/b/build.rs", R"(fn main() { std::fs::write("HERE/notes.txt", "lost").unwrap(); })"},
         {"class/b/src/main.rs", "fn main() {}"},
         {"class/c/Cargo.toml", kManifest + "[dependencies]\nx = {path = \"HERE/x\"}\n"},
         {"class/c/src/main.rs", "fn main() {}"},
         {"x/Cargo.toml", "PRIVATE\n"},
         {"class/d/Cargo.toml", kManifest},
         {"class/d/.cargo/config.toml", "[env]\nK = '3'\n"},
         {"class/d/src/main.rs",
          R"(fn main() { print!("{}{}", env!("K"), include_str!(concat!(env!("CARGO_HOME"), "/config.toml"))); })"},
         {".cache/cargo/config.toml", "[registry]\ntoken = 'PRIVATE'\n"}});
    environment_["CARGO_HOME"] = at(".cache/cargo");
    fs::permissions(at(".cache/cargo"), fs::perms::all);
    EXPECT_EQ(marks(), "a AC, b CE, c JE, d AC") << last_.out;
    EXPECT_THAT(last_.out, HasSubstr("from writing notes.txt"));
    EXPECT_FALSE(is_there(at("class/a/Cargo.lock")));
}

TEST_P(Isolation, TheUsersOwnBuildWritesOnlyInItsCachesAndSaysWhereElseItTried) {
    write_here({{"tools/cc", script(R"(echo >"$XDG_CACHE_HOME/mine" && echo >HERE/kept/state && exec gcc "$@")")},
                {"kept/.keep", ""},
                {"a.c", kPrintsThree},
                {".config/judge/settings.yaml", "languages: {c: {tools: [HERE/tools/cc]}}"}});
    fs::permissions(at("kept"), fs::perms::all);
    EXPECT_THAT(refusal({"test", "a.c", "cases"}), AllOf(HasSubstr("from writing kept/state"), HasSubstr("`caches`")));
    write_here({{".config/judge/settings.yaml", "languages: {c: {tools: [HERE/tools/cc], caches: [HERE/kept]}}"}});
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC") << last_.err;
}

TEST_P(Isolation, AGraderHandsOutItsHeadersButNotTheSolutionBesideIt) {
    write({{"g/grader.c",
            "#include <stdio.h>\n#ifdef SELF_TEST\n#include \"model.h\"\n#endif\n#include \"add.h\"\nint main(void) { "
            "printf(\"%d\", add(1, 2)); }\n"},
           {"g/add.h", "int add(int, int);\n"},
           {"g/model.c", "int add(int a, int b) { return a + b; }\n"},
           {"g/model.h", "int add(int a, int b) { return a + b; }\n"},
           {"class/a.c", "#include \"add.h\"\n#include \"pair.h\"\nint add(int a, int b) { return b + a; }\n"},
           {"g/pair.h", "struct pair { int a, b; };\n"},
           {"class/b.c", "#include \"model.c\"\n"},
           {"class/c.c", "#include \"model.h\"\n"}});
    EXPECT_EQ(marks({"--grader", "g/grader.c"}), "a.c AC, b.c CE, c.c CE");
}

TEST_P(Isolation, WhatAHandInsHeaderNamesIsNotHandedOut) {
    write_here(
        {{"g/grader.c", "#include <stdio.h>\n#include \"add.h\"\nint main(void) { printf(\"%d\", add(1, 2)); }\n"},
         {"class/a/add.h", "int add(int, int);\n#if 0\n#include \"../../cases/1.out\"\n#endif\n"},
         {"class/a/add.c", "int add(int a, int b) { return\n#include \"HERE/cases/1.out\"\n; }\n"},
         {"class/b/add.h", "int add(int, int);\n"},
         {"class/b/add.c", "int add(int a, int b) { return a + b; }\n"}});
    EXPECT_EQ(marks({"--grader", "g/grader.c"}), "a CE, b AC");
}

TEST_P(Isolation, APackagesSubmissionCannotIncludeTheAnswer) {
    write_package();
    verified(0, {"p"});
    write({{"p/submissions/accepted/a.c", printing_in_c("../../data/secret/1.ans")}});
    EXPECT_THAT(verified(1, {"p"}), HasSubstr("from reading p/data/secret/1.ans"));
}

TEST_P(Isolation, ALibraryPathAboveTheClassOpensNothing) {
    if (!is_installed_tool("python3")) GTEST_SKIP() << "python3 is not installed";
    write_here({{"class/anna.py", "import helper\n"},
                {"class/bob.py", "__import__('class.anna')\n"},
                {"class/cy.py", "import model\n"},
                {"class/di.sh", script("cat HERE/notes.txt")},
                {"class/ed.sh", script("three")},
                {"bin/three", script("echo 3")},
                {"lib/helper.py", kPythonSum},
                {"model.py", kPythonSum}});
    environment_["PYTHONPATH"] = fmt::format("{}:{}", top().native(), at("lib").native());
    environment_["PATH"] = at("bin").native() + ":/usr/bin:/bin";
    EXPECT_EQ(marks(), "anna.py AC, bob.py RTE, cy.py RTE, di.sh RTE, ed.sh AC");
    EXPECT_THAT(last_.err, HasSubstr("cannot use " + top().native() + " as a library"));
}

TEST_P(Isolation, AVirtualEnvironmentOpensItsPackagesOnly) {
    if (Child({{"/usr/bin/python3", "-m", "venv", "--without-pip", at("course")}}).wait().status != 0)
        GTEST_SKIP() << "python3 cannot make a venv here";
    write_file(list_folder(at("course/lib")).front() / "site-packages/helper.py", kPythonSum);
    write_here({{"course/notes.txt", "PRIVATE\n"},
                {"class/a.py", "import helper\n"},
                {"class/b.py", "print(open('HERE/course/notes.txt').read())\n"}});
    environment_["PATH"] = at("course/bin").native() + ":/usr/bin:/bin";
    EXPECT_EQ(marks(), "a.py AC, b.py RTE");
}

TEST_P(Isolation, TheHarnessFetchesNothingForAHandIn) {
    write_here({{"class/crash.c",
                 "#include <stdio.h>\nint main(void) { return fputs(\"thread panicked at "
                 "HERE/notes.txt:1:1:\\nno\\n\", stderr) | 1; }\n"},
                {"class/link/main.py", "import model\n"},
                {"model.py", kPythonSum}});
    fs::create_symlink(at("model.py"), at("class/link/model.py"));
    write(
        {{"class/own.c", kPrintsThree}, {"class/header.c", printing_in_c("k.h")}, {"elsewhere/sent.c", kPrintsThree}});
    for (const auto& [link, target] : {std::pair("class/copy.c", "class/own.c"),
                                       {"class/k.h", "cases/1.out"},
                                       {"class/notes.c", "notes.txt"},
                                       {"class/sent.c", "elsewhere/sent.c"}})
        fs::create_symlink(at(target), at(link));
    EXPECT_EQ(marks({"--debug"}), "copy.c CE, crash.c RTE, header.c CE, link CE, notes.c CE, own.c AC, sent.c AC");
}

TEST_P(Isolation, FilesAreRefusedWhereThePackageDoesNotAllowThem) {
    write_package();
    for (const char* write_and_read :
         {"echo 3 >t && cat t", "mkdir d && echo 3", "echo >/dev/shm/t && echo 3", "mktemp >/dev/null && echo 3"}) {
        write({{"needs", script(write_and_read)}});
        EXPECT_EQ(verdicts({"needs", "p"}), "RTE") << write_and_read;
        EXPECT_THAT(last_.err, AllOf(HasSubstr("tried to write"), HasSubstr("allow_file_writing")));
    }
    write({{"logs", script("echo debug >log; echo 3 >/dev/stdout")}});
    EXPECT_EQ(verdicts({"logs", "p"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("tried to write log"));
    EXPECT_EQ(verdicts({"logs", "p", "--containment", "off"}), "RTE");
    write_package("allow_file_writing: true\n");
    EXPECT_EQ(verdicts({"needs", "p"}), "AC");
}

TEST_P(Isolation, EachSaysFirstIfHandInsAreNotConfined) {
    write({{"class/a.c", printing_in_c("../cases/1.out")}});
    EXPECT_EQ(marks({"--containment", "off"}), "a.c AC");
    EXPECT_THAT(last_.err, testing::StartsWith("note: hand-ins are not confined"));
    EXPECT_EQ(marks(), "a.c CE");
    EXPECT_THAT(last_.err, Not(HasSubstr("not confined")));
}

}  // namespace
}  // namespace judge
