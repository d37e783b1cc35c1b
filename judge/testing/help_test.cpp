#include <gmock/gmock.h>

#include "base/paths.h"
#include "testing/end_to_end.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

class Help : public EndToEnd {
protected:
    Ran shell(const std::string& line) const { return Child({{"sh", "-c", line}, top()}).wait(); }
};

const Strings kCommands = split_words(
    "test run listen submit bundle stress shrink format diff new generate verify mutate export report doctor "
    "completion manual");

TEST_F(Help, CommandsAreGroupedByActivityWithSolvingFirst) {
    EXPECT_THAT(judge({"--help"}).out,
                testing::ContainsRegex("OPTIONS.\n\nSolving a problem:\n  test .*\nFinding a bug:\n  stress .*"
                                       "\nSetting a problem:\n  new "));
}

TEST_F(Help, EveryCommandHasHelpWithExamples) {
    const std::string general = judge({"--help"}).out;
    for (const std::string& command : kCommands) {
        EXPECT_THAT(general, HasSubstr("\n  " + command + ' '));
        const Ran ran = judge({command, "--help"});
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.out, AllOf(HasSubstr("Usage: judge " + command), HasSubstr("Examples:\n  ")));
        EXPECT_EQ(judge({"help", command}).out, ran.out);
    }
}

TEST_F(Help, TheManualPageSaysAllThatEachCommandsHelpSays) {
    if (!find_on_path("mandoc")) GTEST_SKIP() << "mandoc is not installed";
    write({{"judge.1", judge({"manual"}).out}});
    EXPECT_EQ(shell("mandoc -T lint -W warning judge.1 | grep -v 'missing date'").text(), "");
    const auto squeezed = [](const std::string& text) { return joined(split_words(text), ""); };
    const std::string page = squeezed(shell(R"(mandoc -T ascii judge.1 | sed 's/.\x08//g')").out);
    for (const std::string& command : kCommands) {
        const std::string help = judge({command, "--help"}).out;
        for (const std::string_view line : split(help, '\n')) {
            if (line.ends_with(':')) continue;
            EXPECT_TRUE(contains(page, squeezed(replace_all(line, "Usage:", "")))) << command << ": " << line;
        }
    }
}

TEST_F(Help, BashCompletesCommandsOptionsChoicesAndProblems) {
    write({{"completion", judge({"completion"}).out}});
    const auto completed = [&](const Strings& words) {
        const char* const ask =
            R"(. ./completion; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _judge "$1"; echo "${COMPREPLY[@]}")";
        return Child({Strings{"bash", "-c", ask, "bash", executable_} + words, top()}).wait().text();
    };
    EXPECT_EQ(completed({"s"}), "submit stress shrink\n");
    EXPECT_EQ(completed({"test", "--wa"}), "--watch\n");
    EXPECT_EQ(completed({"submit", "--to", "do"}), "domjudge dodona\n");
    EXPECT_EQ(completed({"test", "a.cpp", "secr"}), "secret_cards\n");
    EXPECT_EQ(completed({"test", "a.cpp", "--debug", "secr"}), "secret_cards\n");
    EXPECT_EQ(completed({"test", "secr"}), "\n");
}

TEST_F(Help, ZshCompletesTheSameWhetherItFindsTheScriptOrSourcesIt) {
    if (!find_on_path("zsh")) GTEST_SKIP() << "zsh is not installed";
    write({{"functions/_judge", judge({"completion", "--shell", "zsh"}).out}, {"mine.cpp", ""}});
    // Enter shows the line in place of running it.
    const std::string common =
        "autoload compinit; compinit -uD; show() { print -r \"<$BUFFER>\"; BUFFER= }; "
        "zle -N show; bindkey '^J' show; bindkey '^M' show; PS1=ready; ";
    for (const std::string& setup : {"fpath=($PWD/functions $fpath); " + common, common + "source functions/_judge"}) {
        write({{".zshrc", setup + '\n'}});
        const std::string path = executable_.parent_path().native() + ':' + from_environment("PATH");
        Child zsh({.arguments = {"zsh", "-di"},
                   .folder = top(),
                   .environment = {{"ZDOTDIR", top()}, {"PATH", path}, {"TERM", "xterm"}},
                   .on_terminal = true});
        ASSERT_TRUE(zsh.prints("ready")) << zsh.printed();
        zsh.type("judge te\tmi\t--fail\tsecr\t--compare ex\t\n");
        EXPECT_TRUE(zsh.prints("<judge test mine.cpp --fail-fast secret_cards --compare exact")) << zsh.printed();
    }
}

}  // namespace
}  // namespace judge
