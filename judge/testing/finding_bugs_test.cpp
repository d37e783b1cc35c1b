#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class FindingBugs : public EndToEnd {
protected:
    void SetUp() override {
        write({{"good", script("read n; read list; s=0; for x in $list; do s=$((s + x)); done; echo $s")},
               {"bad", script("read n; read list; s=0; for x in $list; do s=$((s + x % 90)); done; echo $s")}});
    }

    std::string printed(int status, const Strings& arguments) const {
        const Ran ran = judge(arguments);
        EXPECT_EQ(ran.status, status) << ran.text();
        return ran.text();
    }
};

TEST_F(FindingBugs, DiffFailsOnANewFailureOnly) {
    write({{"cases/1.in", "1\n5\n"}, {"cases/1.out", "5\n"}, {"cases/2.in", "1\n95\n"}, {"cases/2.out", "95\n"}});
    EXPECT_THAT(printed(1, {"diff", "good", "bad", "cases"}),
                AllOf(HasSubstr("AC  -> WA   2"), HasSubstr("1 new failure")));
    EXPECT_THAT(printed(0, {"diff", "bad", "good", "cases"}), HasSubstr("WA  -> AC   2"));
    EXPECT_THAT(printed(0, {"diff", "bad", "bad", "cases"}),
                AllOf(HasSubstr("no verdict changed"), HasSubstr("99% intervals")));
}

TEST_F(FindingBugs, DiffTakesARevisionWithItsHeaders) {
    write({{"src/a.c", "#include <stdio.h>\n#include \"../lib/n.h\"\nint main() { puts(N); }\n"},
           {"lib/n.h", "#define N \"3\"\n"}});
    write(kSumCase);
    for (const char* step :
         {"git init", "git add src lib", "git -c user.name=t -c user.email=t@localhost commit -m first"})
        ASSERT_EQ(Child({split_words(step), top()}).wait().status, 0);
    write({{"lib/n.h", "#define N \"4\"\n"}});
    for (const char* old : {"HEAD", "HEAD:src/a.c"})
        EXPECT_THAT(printed(1, {"diff", old, "src/a.c", "cases"}), HasSubstr("old  HEAD/src/a.c   1 AC"));
    EXPECT_THAT(printed(2, {"diff", "nowhere", "src/a.c", "cases"}), HasSubstr("neither a file nor a git revision"));
}

TEST_F(FindingBugs, DiffComparesOutputsWhereThereIsNoAnswer) {
    write({{"cases/1.in", "1\n5\n"}, {"cases/2.in", "1\n95\n"}, {"any", script("exit 42")}});
    const Strings command{"diff", "good", "bad", "cases", "--seconds", "0.01"};
    EXPECT_THAT(printed(1, command), AllOf(HasSubstr("1 output changed, 1 as before"), HasSubstr("expected  95"),
                                           HasSubstr("regression: 1 changed output")));
    EXPECT_THAT(printed(0, command + Strings{"--checker", "any"}), HasSubstr("0 outputs changed, 2 as before"));
}

TEST_F(FindingBugs, AMutantThatBreaksTheCheckerIsNotCaught) {
    write(kSumCase);
    write({{"a.py", "a, b = map(int, input().split())\nprint(a + b)\n"},
           {"check", script("cmp -s - $2 && exit 42; exit 1")}});
    EXPECT_THAT(printed(2, {"mutate", "cases", "--reference", "a.py", "--checker", "check"}),
                AllOf(HasSubstr("JE  a.py:2   + -> -"), HasSubstr("judge error"), HasSubstr("could not be judged")));
}

}  // namespace
}  // namespace judge
