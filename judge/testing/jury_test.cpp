#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Checking : public EndToEnd {
protected:
    std::string checked_by(const std::string& body, const Strings& options = {}) {
        write({{"echo", kEcho}, {"check", script(body)}});
        return verdict_on("echo", "8\n", "2\n", Strings{"--checker", "check"} + options);
    }

    const Strings testlib_{"--convention", "testlib"};
};

TEST_F(Checking, AnIcpcCheckerGetsItsFilesAndIsHeard) {
    EXPECT_EQ(checked_by("[ \"$(cat $1) $(cat $2) $(cat)\" = '8 2 8' ] && exit 42; exit 43"), "AC");
    EXPECT_EQ(checked_by("echo that is odd >${3}judgemessage.txt; exit 43"), "WA");
    EXPECT_THAT(last_.err, HasSubstr("that is odd"));
}

TEST_F(Checking, ATestlibCheckerGetsItsFilesAndIsHeard) {
    EXPECT_EQ(checked_by("[ \"$(cat $1) $(cat $2) $(cat $3)\" = '8 8 2' ]", testlib_), "AC");
    EXPECT_EQ(checked_by("echo wrong output format too short >&2; exit 2", testlib_), "WA");
    EXPECT_THAT(last_.err, HasSubstr("too short"));
    EXPECT_EQ(checked_by("echo 'partially correct (0)' >&2", testlib_), "WA");
    EXPECT_EQ(checked_by("exit 3", testlib_), "JE");
}

TEST_F(Checking, TheSourceTellsTheConvention) {
    write({{"echo", kEcho}, {"check.cpp", "void registerTestlibCmd() {}\nint main() { registerTestlibCmd(); }\n"}});
    EXPECT_EQ(verdict_on("echo", "1", "2", {"--checker", "check.cpp"}), "AC");
    write({{"check.cpp", "// No registerTestlibCmd() here.\nint main() {}\n"}});
    EXPECT_EQ(verdict_on("echo", "1", "2", {"--checker", "check.cpp"}), "JE");
}

TEST_F(Checking, TheCheckersOwnFaultIsNeverTheSolutions) {
    for (const char* body : {"exit 0", "exit 1", "kill -SEGV $$"}) {
        EXPECT_EQ(checked_by(body), "JE") << body;
        EXPECT_THAT(last_.err, HasSubstr("the checker check"));
    }
    EXPECT_EQ(checked_by("sleep 1.3; exit 42", {"-t", "0.1"}), "AC");
}

TEST_F(Checking, AHangingCheckerIsAJudgeError) {
    write({{"p/problem.yaml", "validation: custom\nlimits: {time_limit: 1, validation_time: 0.1}\n"},
           {"p/output_validators/check", script("exec sleep 30")},
           {"p/data/secret/1.in", "1 2\n"},
           {"p/data/secret/1.ans", "3\n"},
           {"sum", kSum}});
    EXPECT_EQ(verdicts({"sum", "p"}), "JE");
}

}  // namespace
}  // namespace judge
