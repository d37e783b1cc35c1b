#include <gmock/gmock.h>

#include "base/escape.h"
#include "report/failure.h"
#include "report/file_formats.h"
#include "report/terminal.h"

namespace judge {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

RunResult run_of(const std::string& solution, const std::vector<CaseResult>& cases) {
    return {"problem", solution, {}, cases};
}

TEST(Rendering, ThePointerStandsUnderTheTokenAfterWideCharacters) {
    Evidence evidence;
    evidence.input.add("1\n");
    evidence.difference = Difference{{"\u724C 5s", 4, 6, 4}, {"\u724C Qd", 4, 6, 4}};
    EXPECT_EQ(render_evidence(evidence, {}),
              "  input     1\n"
              "  expected  \u724C 5s\n"
              "  got       \u724C Qd\n"
              "               ^^\n");
}

TEST(Rendering, EvidenceFitsTheTerminalsWidth) {
    const std::string wide(5000, 'x');
    Evidence evidence{.dialogue = {{true, wide}}, .error_output = wide, .description = wide, .hint = wide};
    evidence.input.add(wide);
    const std::string text = render_evidence(evidence, {.width = 60});
    EXPECT_EQ(split(text, '\n').size(), 6);
    for (const std::string_view line : split(text, '\n')) EXPECT_LT(width_of(line), 60) << line;
}

TEST(Rendering, UsersTextStaysTextInEveryFormat) {
    const std::string odd = "</script>\033[2J";
    const Report report{{run_of(odd, {{odd, Verdict::WA, {}, {}, {}, odd}})}};
    std::string html;
    std::string xml;
    write_html(report, [&](std::string_view bytes) { html += bytes; });
    write_junit(report, [&](std::string_view bytes) { xml += bytes; });
    for (const std::string& text : {html, xml})
        EXPECT_THAT(text, AllOf(HasSubstr("\\x1b[2J"), Not(HasSubstr("</script>\\"))));
    for (const std::string& text : {html, xml, render_report(report, {})}) EXPECT_THAT(text, Not(HasSubstr("\033")));
}

TEST(Rendering, ADiffListsTheChangedVerdictsAndTheFirstNewFailure) {
    const DiffResult diff{
        run_of("a", {{"1", Verdict::WA}, {"2", Verdict::AC}, {"3", Verdict::AC}}),
        run_of("b", {{"1", Verdict::AC}, {"2", Verdict::TLE, {}, {}, {}, "slow"}, {"3", Verdict::AC}})};
    EXPECT_EQ(render_diff(diff, {}) + render_regressions(diff, {}),
              "old  a   2 AC, 1 WA of 3\nnew  b   2 AC, 1 TLE of 3\n\n"
              "2 verdicts changed\n  WA  -> AC   1\n  AC  -> TLE  2\n\n"
              "TLE  2   slow\n\n"
              "regression: 1 new failure\n");
}

TEST(Rendering, AHoleIsShownWithItsLineAndItsInput) {
    const Counterexample proof{{"7\n"}, {"", Verdict::WA, {}, {}, {}, "differs"}};
    const MutationResult result{
        "a.c", "x;\n  a < b;\n",
        3,     {{{0, "x;", ";", 1, true}, MutantStatus::survived}, {{7, "<", "<=", 2}, MutantStatus::hole, proof}, {}},
        9,     9};
    EXPECT_EQ(render_mutation(result, {}),
              "These survive in a.c, but no valid input was found on which they differ:\n  line 1    x;\n            "
              "dropped x;\n\n"
              "HOLE  a.c:2\n  line      a < b;\n  change    < -> <=   WA: differs\n  input     7\n\n"
              "2 mutants against 3 cases: 0 caught, 1 with no difference on 9 new inputs, 1 hole   (1 more did not "
              "compile)\n");
}

}  // namespace
}  // namespace judge
