#include <unistd.h>

#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

using Installing = EndToEnd;

TEST_F(Installing, AnOrdinaryUserTestsAgainstTheInstalledKit) {
    const fs::path build = fs::path(JUDGE_EXECUTABLE).parent_path().parent_path();
    const Ran installed = Child({{"meson", "install", "--no-rebuild", "-C", build, "--destdir", at("root")}}).wait();
    ASSERT_EQ(installed.status, 0) << installed.text();
    const fs::path prefix = at("moved");
    fs::rename(at("root") / fs::path(JUDGE_PREFIX).relative_path(), prefix);
    for (const char* file :
         {"bash-completion/completions/judge", "zsh/site-functions/_judge", "man/man1/judge.1", "doc/judge/README.md",
          "doc/judge/docs/running.md", "doc/judge/solution/secret_cards.cpp", "doc/judge/judge/kit/kit.h"})
        EXPECT_TRUE(fs::exists(prefix / "share" / file)) << file;
    const fs::path generated = prefix / "share/judge/kit/testcases/secret_cards/data/secret/generated";

    fs::copy(prefix / "share/judge/kit/solution/secret_cards.cpp", at("my.cpp"));
    fs::permissions(top(), fs::perms::all);
    executable_ = prefix / "bin/judge";
    as_nobody_ = geteuid() == 0;
    const Ran ran = judge({"test", "my.cpp", "secret_cards"});
    EXPECT_EQ(ran.status, 0) << ran.text();
    EXPECT_THAT(ran.out, HasSubstr("213 AC of 213"));
    EXPECT_FALSE(fs::exists(generated));
}

}  // namespace
}  // namespace judge
