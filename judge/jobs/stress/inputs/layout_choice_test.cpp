#include "jobs/stress/inputs/layout_choice.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

/// Either number may count the list.
const Strings kAmbiguous{"3 3\n10 50 20\n", "2 2\n70 30\n"};

std::optional<input::Draft> better_layout_for(const std::string& truth) {
    const input::FormatFile format("", truth);
    return better_layout(input::draft_format({kAmbiguous.begin(), kAmbiguous.end()}), kAmbiguous,
                         [&](const std::string& input) {
                             return format.misfit_of(input, {}) ? LayoutReply::refused : LayoutReply::accepted;
                         });
}

TEST(LayoutChoice, ALayoutThatIsRightStays) {
    EXPECT_FALSE(better_layout_for("n m\na[n]\n"));
}

TEST(LayoutChoice, OneThatIsRefusedGivesWayToARivalThatIsNot) {
    EXPECT_EQ(better_layout_for("n m\na[m]\n").value().layout, "n m\na[m]\n");
}

/// With a reference that reads tokens: as many as `wanted` makes of the first two.
std::string layout_for_reader(const std::string& sample, const std::function<double(double, double)>& wanted) {
    const auto test = [&](const std::string& input) {
        const Strings tokens = split_words(input);
        const double missing = wanted(parse_number(tokens[0]).value(), parse_number(tokens[1]).value()) -
                               static_cast<double>(tokens.size());
        return missing > 0 ? LayoutReply::too_short : missing < 0 ? LayoutReply::refused : LayoutReply::accepted;
    };
    return better_layout(input::draft_format({sample}), {sample}, test).value().layout;
}

TEST(LayoutChoice, CountsOfOneAreFoundByWhatIsTooShort) {
    EXPECT_THAT(layout_for_reader("1 1 10\n1 2\n1 3\n", [](double n, double m) { return 3 + 2 * (n + m); }),
                testing::MatchesRegex("n m .\nrepeat n:\n    . .\nrepeat m:\n    . .\n"));
}

TEST(LayoutChoice, FourRowsOfFourNeedNotBeASquare) {
    EXPECT_EQ(layout_for_reader("4\n11 12 13 14\n21 22 23 24\n31 32 33 34\n41 42 43 44\n",
                                [](double n, double) { return 1 + 4 * n; }),
              "n\nrepeat n:\n    x y z u\n");
}

TEST(LayoutChoice, NoRivalIsTakenIfAllAreRefused) {
    EXPECT_FALSE(better_layout_for("n\n"));
}

}  // namespace
}  // namespace judge
