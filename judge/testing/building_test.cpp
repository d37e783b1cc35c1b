#include <unistd.h>

#include <algorithm>
#include <deque>
#include <utility>

#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"
#include "toolchain/tool.h"
#include "toolchain/toolchain.h"

namespace judge {
namespace {

class Building : public EndToEnd {
protected:
    void SetUp() override { write(kSumCase); }

    /// Makes C use a compiler that counts its calls.
    void count_compilations(const std::string& flags = "") {
        write({{"cc", script(fmt::format("echo >>{}; exec gcc \"$@\"", at("log/calls").native()))},
               {".config/judge/settings.yaml",
                fmt::format("languages:\n  c: {{tools: [{}], extra_flags: [{}], caches: [{}]}}\n", at("cc").native(),
                            flags, at("log").native())}});
    }

    std::size_t compilations() const { return read("log/calls").size(); }

    static std::string printing(const std::string& value, const std::string& top = "") {
        return top + "\n#include <stdio.h>\nint main(void) { printf(\"%d\\n\", " + value + "); }\n";
    }
};

TEST_F(Building, CompilesOnlyWhenContentOrFlagsChange) {
    count_compilations();
    write({{"a.c", printing("K", "#include \"sub/k.h\"")},
           {"sub/k.h", "#include \"j.h\"\n"},
           {"sub/j.h", "#define K 3\n"}});
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    write({{"sub/j.h", "#define K 3\n"}});
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    EXPECT_EQ(compilations(), 1);

    const fs::file_time_type before = fs::last_write_time(at("sub/j.h"));
    write({{"sub/j.h", "#ifndef K\n#define K 4\n#endif\n"}});
    fs::last_write_time(at("sub/j.h"), before);
    EXPECT_EQ(verdicts({"a.c", "cases"}), "WA");
    count_compilations("-DK=3");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
}

TEST_F(Building, ABrokenSourceNeverRunsTheOldProgram) {
    const std::string name = "my dir/it's (A) é $(x).c";
    write({{name, printing("3")}});
    EXPECT_EQ(verdicts({name, "cases"}), "AC");
    write({{name, printing("undeclared")}});
    EXPECT_EQ(verdicts({name, "cases"}), "CE");
    EXPECT_THAT(last_.err, HasSubstr(name + ":3"));
}

TEST_F(Building, RunsAtOnceShareTheCache) {
    write({{"a.c", printing("3")}});
    std::deque<Child> runs;
    for (int i = 0; i < 4; ++i) runs.emplace_back(invocation({"test", "a.c", "cases"}));
    for (Child& run : runs) EXPECT_EQ(run.wait().status, 0);
}

TEST_F(Building, RecoversFromATruncatedEntry) {
    write({{"a.c", printing("3")}});
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    for (const std::string& file : list_files_below(at(".cache"))) {
        if (file.ends_with("/program")) fs::resize_file(at(".cache") / file, 1000);
    }
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
}

TEST_F(Building, WorksWithoutACache) {
    write({{"a.c", printing("3")}, {"file", ""}});
    environment_["XDG_CACHE_HOME"] = at("file/below");
    EXPECT_EQ(verdicts({"a.c", "cases"}), "AC");
    EXPECT_THAT(last_.err, HasSubstr("builds are not kept"));
}

TEST_F(Building, WorksWithTheCacheOnAFullDisk) {
    if (!can_mount()) GTEST_SKIP() << "nothing can be mounted here";
    write({{"a.c", printing("3")}, {".cache/.keep", ""}});
    Invocation how = invocation({"test", "a.c", "cases"});
    how.arguments =
        Strings{"unshare", "-rm", "sh", "-c", "mount -t tmpfs -o size=16k none .cache || exit 77; exec \"$@\"", "-"} +
        how.arguments;
    const Ran ran = Child(how).wait();
    EXPECT_EQ(ran.status, 0) << ran.text();
    EXPECT_THAT(ran.err, HasSubstr("No space left"));
}

TEST_F(Building, AFolderOfSourcesIsOneProgram) {
    write({{"a/main.c", printing("three()", "int three(void);")},
           {"a/three.c", "#include \"../k.h\"\nint three(void) { return K; }\n"},
           {"k.h", "#define K 3\n"}});
    EXPECT_EQ(verdicts({"a", "cases"}), "AC");
    write({{"k.h", "#define K 4\n"}});
    EXPECT_EQ(verdicts({"a", "cases"}), "WA");
}

TEST_F(Building, ACrashIsTracedToTheUsersLine) {
    write(
        {{"a.cpp",
          "#include <vector>\nint main(int argc, char**) {\n  std::vector<int> v(3);\n  return v[argc << 28];\n}\n"}});
    EXPECT_EQ(verdicts({"a.cpp", "cases"}), "RTE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("SIGSEGV"), HasSubstr("a.cpp:4"), HasSubstr("index out of range"),
                                 HasSubstr("return v[argc << 28];")));
}

TEST_F(Building, DebugFindsWhatAPlainRunGetsAwayWith) {
    write({{"a.c", printing("3 + a[i]", "int a[4]; volatile int i = 4; int b[9];")}});
    EXPECT_EQ(verdicts({"a.c", "cases", "--debug", "--memory-limit", "1"}), "RTE");
    EXPECT_THAT(last_.err, AllOf(HasSubstr("a.c:3"), HasSubstr("out of bounds"), HasSubstr("memory limit is lifted")));
}

TEST_F(Building, ABuildThatStandsAloneLacksTheUsersFlagsAndSaysSo) {
    write({{"a.c", "#if !ONLINE_JUDGE\n#error lost\n#endif\n" + printing("K")}});
    NoteTaker observer;
    Toolchain toolchain(read_user_settings(ConfigValue::parse("languages: {c: {extra_flags: [-D, K=3]}}", "f")),
                        at(".cache"), observer);
    EXPECT_TRUE(toolchain.build({.source = at("a.c")}).program);
    EXPECT_THAT(
        toolchain.build({.source = at("a.c"), .alone = true}).diagnostics,
        AllOf(Not(HasSubstr("lost")), testing::EndsWith("\nbuilt without your flags -D K=3, which no judge has\n")));
}

TEST_F(Building, UsersCanAddALanguage) {
    write({{"a.awk", "{ print $1 + $2 }\n"},
           {".config/judge/settings.yaml",
            "languages:\n  awk:\n    extensions: [.awk]\n    tools: [awk]\n    run: '{tool} -f {main}'\n"}});
    EXPECT_EQ(verdicts({"a.awk", "cases"}), "AC");
    write({{".config/judge/settings.yaml", "languages:\n  cpp:\n    flag: [-O0]\n"}});
    EXPECT_THAT(refusal({"test", "a.awk", "cases"}),
                HasSubstr("settings.yaml:3: unknown key \"flag\" (did you mean flags?)"));
}

TEST_F(Building, TheCacheMayBeNamedInARoundaboutWay) {
    write({{"a.c", "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n"}, {"elsewhere/file", ""}});
    write(kSumCase);
    fs::create_directory_symlink(at("elsewhere"), at("link"));
    for (const char* cache : {"elsewhere/../cache", "link"}) {
        environment_["XDG_CACHE_HOME"] = at(cache);
        EXPECT_EQ(verdicts({"a.c", "cases"}), "AC") << cache;
    }
}

}  // namespace
}  // namespace judge
