#include <tuple>
#include <utility>

#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class TestCommand : public EndToEnd {
protected:
    /// Ten cases for kSum, of which 2 and 7 have a wrong answer.
    void SetUp() override {
        write({{"sum", kSum}, {"echo", kEcho}});
        for (int i = 1; i <= 10; ++i) {
            write({{fmt::format("ten/{}.in", i), fmt::format("{} 1\n", i)},
                   {fmt::format("ten/{}.out", i), std::to_string(i % 5 == 2 ? 0 : i + 1)}});
        }
    }
};

TEST_F(TestCommand, ListsCasesInNaturalOrderWhateverTheWorkers) {
    for (const char* workers : {"1", "7"}) {
        EXPECT_EQ(verdicts({"sum", "ten", "-j", workers}), "AC WA AC AC AC AC WA AC AC AC");
        EXPECT_EQ(verdicts({"sum", "ten", "-j", workers, "--fail-fast"}), "AC WA");
        EXPECT_THAT(last_.err, HasSubstr("1 AC, 1 WA, 8 not run of 10"));
    }
}

TEST_F(TestCommand, ShowsTheFirstFailureAndHowToRepeatIt) {
    const Ran ran = judge({"test", "sum", "ten", "-t", "3"});
    EXPECT_THAT(ran.out, testing::StartsWith("WA  2   line 1, token 1: expected 0, got 3\n"
                                             "  input     2 1\n"
                                             "  expected  0\n"
                                             "  got       3\n"
                                             "            ^\n"
                                             "  again     judge test sum ten --time-limit 3 --only 2\n"
                                             "  also      WA 7\n\n"
                                             "8 AC, 2 WA of 10   slowest "));
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(verdicts({"sum", "ten", "--only", "2", "--only", "1*"}), "AC WA AC");
}

TEST_F(TestCommand, ReportHasTheFieldsOfTheContract) {
    verdicts({"sum", "ten"});
    EXPECT_EQ(report_["format"], 1);
    const nlohmann::json& run = report_["runs"][0];
    EXPECT_EQ(std::tuple(run["problem"], run["solution"], run["verdict"]), std::tuple("ten", "sum", "WA"));
    EXPECT_EQ(std::tuple(run["cases"][0]["name"], run["cases"][0]["message"]), std::tuple("1", ""));
    for (const char* field : {"cpu_ms", "wall_ms", "memory_kib"}) EXPECT_GT(run["cases"][0].at(field), 0) << field;
}

TEST_F(TestCommand, OptionsChooseTheComparison) {
    EXPECT_EQ(verdict_on("echo", "1\n2", "1 2\n"), "AC");
    EXPECT_EQ(verdict_on("echo", "1\n2", "1 2\n", {"--compare", "lines"}), "WA");
    EXPECT_EQ(verdict_on("echo", "1 2 \n", "1 2\n", {"--compare", "lines"}), "AC");
    EXPECT_EQ(verdict_on("echo", "1 2 \n", "1 2\n", {"--compare=exact"}), "WA");
    EXPECT_EQ(verdict_on("echo", "yes", "YES"), "WA");
    EXPECT_EQ(verdict_on("echo", "yes", "YES", {"--ignore-case"}), "AC");
    EXPECT_EQ(verdict_on("echo", "0.300001", "0.3", {"-e", "1e-6"}), "AC");
    EXPECT_EQ(verdict_on("echo", "0.300002", "0.3", {"-e", "1e-6"}), "WA");
}

TEST_F(TestCommand, OutputAndNamesStayTextEverywhere) {
    write({{"odd/\033[31m<b>\xff.in", "\033[2J]]>&\x01\n"}, {"odd/\033[31m<b>\xff.out", "x\n"}});
    const Ran ran = judge({"test", "echo", "odd", "--junit", "r.xml", "--json", "r.json"});
    EXPECT_THAT(ran.text(), AllOf(Not(HasSubstr("\033")), HasSubstr("\\x1b[2J")));
    EXPECT_EQ(nlohmann::json::parse(read("r.json"))["runs"][0]["verdict"], "WA");
    pugi::xml_document document;
    ASSERT_TRUE(document.load_file(at("r.xml").c_str()));
    EXPECT_STREQ(document.select_node("//testcase/@name").attribute().value(), "\\x1b[31m<b>\\xff");
    EXPECT_THAT(document.select_node("//failure").node().text().get(), HasSubstr("\\x1b[2J]]>&\\x01"));
    EXPECT_EQ(document.select_node("//testsuite/@failures").attribute().as_int(), 1);
}

TEST_F(TestCommand, AFailureIsOneScreenHoweverLargeTheFiles) {
    const std::string wide = std::string(3 << 20, 'x') + '\n';
    EXPECT_EQ(verdict_on("echo", wide + wide + "a\n" + wide, wide + wide + "b\n" + wide), "WA");
    EXPECT_THAT(last_.err, HasSubstr("line 3, token 1: expected b, got a"));
    EXPECT_LT(last_.err.size(), 1000);
}

TEST_F(TestCommand, ColourAndProgressAreForTerminalsOnly) {
    environment_["TERM"] = "xterm";
    Invocation how = invocation({"test", "sum", "ten"});
    how.on_terminal = true;
    EXPECT_THAT(Child(how).wait().out, AllOf(HasSubstr("\033[1;31mWA"), HasSubstr("0/10")));
    how.environment["NO_COLOR"] = "1";
    EXPECT_THAT(Child(how).wait().out, AllOf(Not(HasSubstr("\033[1;31m")), HasSubstr("0/10")));
}

TEST_F(TestCommand, WrongUsageNamesThePlaceAndTheMend) {
    const std::vector<std::pair<Strings, std::string>> mistakes{
        {{}, "no command given"},
        {{"tset"}, "did you mean test?"},
        {{"test"}, "no solution in this folder"},
        {{"test", "sun", "ten"}, "the solution sun does not exist (did you mean sum?)"},
        {{"test", "sum", "secret_card"}, "did you mean secret_cards?"},
        {{"test", "sum", "ten", "more"}, "more is one argument too many"},
        {{"test", "sum", "ten", "--timelimit", "2"}, "did you mean --time-limit?"},
        {{"test", "sum", "ten", "-t"}, "--time-limit"},
        {{"test", "sum", "ten", "-t", "2s"}, "a plain number of seconds"},
        {{"test", "sum", "ten", "-t", "nan"}, "a plain number of seconds"},
        {{"test", "sum", "ten", "-j", "0"}, "--jobs takes a whole number from 1"},
        {{"test", "sum", "ten", "-e", "1e6"}, "such as 1e-6"},
        {{"test", "sum", "ten", "--compare", "words"}, "one of tokens, lines, exact"},
        {{"test", "sum", "ten", "--only", "none"}, "matches --only none"},
        {{"test", "sum", "ten", "--checker", "gone.cpp"}, "the checker gone.cpp does not exist"},
        {{"test", "sum", "ten", "--json", "-", "--junit", "-"}, "two reports"},
        {{"test", "ten/1.in", "ten"}, "in a known language"},
    };
    for (const auto& [arguments, message] : mistakes) EXPECT_THAT(refusal(arguments), HasSubstr(message));
}

TEST_F(TestCommand, AReportNeverReplacesAnotherKindOfFile) {
    EXPECT_THAT(refusal({"test", "--json", "sum", "echo", "ten"}), HasSubstr("would be lost"));
    EXPECT_EQ(read("sum"), kSum);
    for (int run = 0; run < 2; ++run) EXPECT_EQ(judge({"test", "sum", "ten", "--json", "report"}).status, 1);
}

TEST_F(TestCommand, ACloseTleIsRunAgainAlone) {
    // It is slow the first time only, as if another worker had been in its way.
    write({{"once",
            script(fmt::format(
                "read a; if [ $a = 1 ] && mkdir {0}/flag; then echo spin-for 0.55 | {1}; else sleep 0.2; echo ok; fi",
                top().native(), kMisbehaving))},
           {"cases/2.in", "2\n"},
           {"cases/2.out", "ok\n"}});
    EXPECT_EQ(verdict_on("once", "1\n", "ok\n", {"-t", "0.5", "-j", "2", "--containment", "off"}), "AC AC");
    fs::remove(at("flag"));
    EXPECT_EQ(verdict_on("once", "1\n", "ok\n", {"-t", "0.5", "-j", "1", "--containment", "off"}), "TLE AC");
}

}  // namespace
}  // namespace judge
