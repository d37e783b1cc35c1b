#include <gmock/gmock.h>

#include "base/installation.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class NewProblem : public EndToEnd, public testing::WithParamInterface<std::string> {};

TEST_P(NewProblem, VerifiesWithoutARemarkAndExports) {
    ASSERT_EQ(judge({"new", "piles", "--with", GetParam()}).status, 0);
    const Ran verified = judge({"verify", "--fresh", "piles"});
    EXPECT_EQ(verified.status, 0) << verified.text();
    EXPECT_THAT(verified.text(), AllOf(Not(HasSubstr("note:")), Not(HasSubstr("warning")), HasSubstr("wrong_answer/")));
    for (const std::string format : {"2025-09", "legacy"}) {
        const Ran exported = judge({"export", "piles", "-o", format + ".zip", "--format", format});
        EXPECT_EQ(exported.status, 0) << exported.text();
        EXPECT_TRUE(has(format + ".zip"));
    }
}

TEST_P(NewProblem, IsOfOneKindOnly) {
    EXPECT_THAT(refusal({"new", "piles", "--with", GetParam(), "--with", "checker"}), HasSubstr("--with"));
}

INSTANTIATE_TEST_SUITE_P(Kinds, NewProblem, testing::Values("checker", "interactor", "subtasks"),
                         [](const auto& kind) { return kind.param; });

/// One program, since it takes a while to compile. Its first argument says what it does.
constexpr const char* kKitUser = R"(#include "kit.h"
int y1, link;  // The header must leave these names to its users.
int main(int argc, char** argv) {
    const std::string job = argv[1];
    if (job == "validate") {
        kit::Input input;
        input.real("x", -1, 10, 0, 2);
        input.line_end();
        input.finish();
    }
    kit::Referee referee(argc - 1, argv + 1);
    if (job == "answer") referee.answer_tokens().integer("n", 0, 1);
    kit::TokenReader output = referee.output_tokens();
    output.one_of("a verdict", {"yes", "no"});
    const auto count = output.integer("n", 1, 9);
    const double share = output.real("x", 0, 1);
    const std::string word = output.token("a word", 3);
    if (job == "talk") kit::Referee::say("bye");
    if (job == "talk" || job == "check") referee.accept();
    if (job == "score") referee.accept_with_score(static_cast<double>(count));
    if (job == "share") referee.accept_with_share(share);
    referee.next_pass(word);
})";

using KitHeader = EndToEnd;

TEST_F(KitHeader, ReadsWithinBoundsAndHandsOnScoresAndPasses) {
    write({{"user.cpp", kKitUser}, {"case", "junk\n"}});
    const Ran built =
        Child({{"c++", "-std=c++17", "-I", installation().kit_include, "-o", "user", "user.cpp"}, top()}).wait();
    ASSERT_EQ(built.status, 0) << built.text();
    const auto status_of = [&](const char* job, const std::string& input) {
        return Child({.arguments = {at("user"), job, "case", "case", "."}, .folder = top(), .input = input})
            .wait()
            .status;
    };

    for (const auto& [output, message] : FileTexts{{"", "expected a verdict, yes or no, but the output ended"},
                                                   {"yes 10", "a whole number from 1 to 9, but got \"10\""},
                                                   {"yes " + std::string(9999, '1'), "111...\""},
                                                   {"yes 1 nan", "a number from 0 to 1, but got \"nan\""},
                                                   {"yes 1 1 a\x1b\xffz", "at most 3 characters, but got \"a??z\""},
                                                   {"yes 1 1 a b", "expected the end of the output"}}) {
        EXPECT_EQ(status_of("pass", output), 43) << message;
        EXPECT_THAT(read("judgemessage.txt"), HasSubstr(message));
    }
    EXPECT_FALSE(has("nextpass.in"));
    EXPECT_EQ(status_of("check", "yes 1 1 a b"), 43);
    EXPECT_EQ(status_of("talk", "yes 1 1 a b"), 42);
    EXPECT_EQ(status_of("answer", ""), 1);
    for (const auto& [job, file, text] : {std::tuple("score", "score.txt", "7\n"),
                                          {"share", "score_multiplier.txt", "0.1\n"},
                                          {"pass", "nextpass.in", "abc"}}) {
        EXPECT_EQ(status_of(job, " no\r\n7\t1e-1 abc \n\n"), 42);
        EXPECT_EQ(read(file), text);
    }
    for (const char* valid : {"0", "-0.50", "10.0", "-1"})
        EXPECT_EQ(status_of("validate", valid + std::string("\n")), 42) << valid;
    for (const char* invalid : {"10.01", "1.234", ".5", "-.5", "5.", "01", "-0.0", "+1", "1e0", "nan", "-"})
        EXPECT_EQ(status_of("validate", invalid + std::string("\n")), 43) << invalid;
}

}  // namespace
}  // namespace judge
