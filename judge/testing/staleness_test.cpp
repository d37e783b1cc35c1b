#include <gmock/gmock.h>

#include "base/text.h"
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

}  // namespace
}  // namespace judge
