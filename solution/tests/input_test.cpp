#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/child.h"

namespace judge {
namespace {

using testing::HasSubstr;

const std::string kDeck =
    "3c 2d Kd Ts 8d Th Jc 8c 6s 4d 3h 5d 7h Jh 2c 2h 2s 9h 5s 6c 6h Qh Ah Qd 9d Kc "
    "Tc Td 5h 7c As 5c Ks 3d Qs 8h 4c Js 7s 4s 3s 6d Qc 4h Ad 7d 8s Ac 9s Jd Kh 9c";
const std::string kRound = "6\n" + kDeck + '\n';
const std::string kAnswer = "Th 2h 9h Tc 4c 3s 4h Ac 9s\n";

Invocation solution(const std::string& name, const std::string& input) {
    if (name.ends_with(".py")) return {.arguments = {"python3", fs::path(SOLUTION_SOURCES) / name}, .input = input};
    return {.arguments = {fs::path(SOLUTION_PROGRAMS) / name}, .input = input};
}

std::string in_utf16(const std::string& text) {
    std::string wide = "\xFF\xFE";
    for (const char letter : text) wide += {letter, '\0'};
    return wide;
}

void expect_refusal(const Invocation& how, const std::string& answered, const std::string& cause) {
    const Ran ran = Child(how).wait();
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, answered);
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1);
}

class SecretCardsInput : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(Twins, SecretCardsInput, testing::Values("secret_cards", "secret_cards.py"));

TEST_P(SecretCardsInput, TakesDecksAsPeoplePasteThem) {
    const std::vector<std::string> rounds{"\xEF\xBB\xBF" + replace_all(kRound, "\n", "\r\n\r\n"),
                                          "6, ['" + replace_all(kDeck, " ", "', '") + "']\n",
                                          "(06;" + replace_all(kDeck, " ", ";") + ")\n",
                                          to_lower(kRound),
                                          replace_all(replace_all(kRound, "h", "H"), "T", "10"),
                                          replace_all(kRound, " ", "\u00A0"),
                                          "6\t\u201C" + replace_all(kDeck, " ", "\u201D\n\u201C") + '\n',
                                          "6 " + kDeck};
    std::string input;
    std::string answers;
    for (const std::string& round : rounds) {
        input += round;
        answers += kAnswer;
    }
    EXPECT_EQ(Child(solution(GetParam(), input)).wait().text(), answers);
}

TEST_P(SecretCardsInput, RefusesUtf16WhichOnlyTheHarnessConverts) {
    expect_refusal(solution(GetParam(), in_utf16(kRound)), "", "round 1: the secret number must be from 1 to 10");
}

TEST_P(SecretCardsInput, NamesTheRoundAndTheCauseAndKeepsEarlierAnswers) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"11\n" + kDeck, "from 1 to 10, not .11."},
        {"0\n" + kDeck, "from 1 to 10"},
        {"18446744073709551622\n" + kDeck, "from 1 to 10"},
        {replace_all(kRound, "9c", "Kd"), "card 52, .Kd., is in the deck twice"},
        {replace_all(kRound, "Qh", "Q♥"), "card 22, .Q♥., is unknown"},
        {replace_all(kRound, " 9c", "") + kRound, "only 51 of 52 cards"},
        {"6", "only 0 of 52 cards"}};
    for (const auto& [round, cause] : faults) {
        const Invocation how = solution(GetParam(), kRound + round);
        expect_refusal(how, kAnswer, "round 2: ");
        EXPECT_THAT(Child(how).wait().err, testing::ContainsRegex(cause));
    }
    expect_refusal(solution(GetParam(), " \n"), "", "round 1: there is no input");
}

TEST_P(SecretCardsInput, AnswersWhileTheInputIsStillOpen) {
    Invocation how = solution(GetParam(), kRound);
    how.on_terminal = true;
    Child typed_at(how);
    EXPECT_TRUE(eventually([&] { return contains(typed_at.printed(), trim(kAnswer)); }));
}

TEST(SecretCardsTwin, PassesItsDoctests) {
    const Ran ran =
        Child({{"python3", "-B", "-m", "doctest", "-v", fs::path(SOLUTION_SOURCES) / "secret_cards.py"}}).wait();
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("4 passed"));
}

TEST(BridgeRiddleInput, TakesPastedCardsAndNamesWhatIsWrong) {
    const std::string pasted = "\uFEFF1,3\r\n" + replace_all(to_lower(kDeck), "t", "10");
    EXPECT_EQ(Child(solution("bridge_riddle", pasted)).wait().text(), "7 Jc\n");
    expect_refusal(solution("bridge_riddle", ""), "", "ends before the number of decks");
    expect_refusal(solution("bridge_riddle", "1 50001 " + kDeck), "", "lines must be from 1 to 50000");
    expect_refusal(solution("bridge_riddle", "2 3 " + kDeck), "", "only 52 of 104 cards");
    expect_refusal(solution("bridge_riddle", "1 3 " + kDeck + " 3c"), "", "card 53, \"3c\", is one too many");
    expect_refusal(solution("bridge_riddle", "1 3 Kd " + kDeck), "", "card 4, \"Kd\", occurs more often");
    expect_refusal(solution("bridge_riddle", "1 3 Kx"), "", "card 1, \"Kx\", is unknown");
}

TEST(GamesmanshipInput, PlaysTheSampleAndNamesWhatIsWrong) {
    EXPECT_EQ(Child(solution("gamesmanship", "23 5 choose\n1\n2\n3\n1\n")).wait().text(), "first\n4\n5\n4\n3\n");
    expect_refusal(solution("gamesmanship", "0 5 first"), "", "cards must be from 1 to 5000");
    expect_refusal(solution("gamesmanship", "23 5 second"), "", "expected choose or first");
    expect_refusal(solution("gamesmanship", "23 5 first 6"), "4\n", "take must be from 1 to 5, not \"6\"");
    expect_refusal(solution("gamesmanship", "23 5 first"), "4\n", "ends before the opponent's take");
}

}  // namespace
}  // namespace judge
