#include <gmock/gmock.h>

#include "model/diff_result.h"
#include "model/mutation_result.h"
#include "model/problem.h"
#include "model/report.h"

namespace judge {
namespace {

using enum Verdict;

RunResult run_with(const std::vector<Verdict>& verdicts) {
    RunResult run;
    for (const Verdict verdict : verdicts) run.cases.push_back({std::to_string(run.cases.size()), verdict});
    return run;
}

TEST(Groups, CasesAreInTheOrderOfTheirWholeNamesAcrossGroups) {
    const auto named = [](const char* name) { return Case{name, "", "", nullptr}; };
    const Group root{.cases = {named("a-2"), named("b")},
                     .groups = {{.name = "a", .cases = {named("a/10"), named("a/9")}}}};
    const auto names = [&](CaseOrder order) {
        Strings found;
        for (const Case* test : cases_in(root, order)) found.push_back(test->name);
        return joined(found, " ");
    };
    EXPECT_EQ(names(CaseOrder::by_bytes), "a-2 a/10 a/9 b");
    EXPECT_EQ(names(CaseOrder::natural), "a-2 a/9 a/10 b");
}

TEST(Groups, AGroupIsFoundByItsWholeName) {
    const Group root{.groups = {{.name = "a"}, {.name = "b", .groups = {{.name = "b/a"}}}}};
    EXPECT_EQ(find_group(root, "b/a"), root.groups[1].groups.data());
    EXPECT_EQ(find_group(root, ""), &root);
    EXPECT_EQ(find_group(root, "b/b"), nullptr);
}

TEST(RunResults, AJudgeErrorGoesBeforeTheFirstFailureAndThatBeforeUnchecked) {
    EXPECT_EQ(run_with({AC, AC}).verdict(), AC);
    EXPECT_EQ(run_with({AC, UNCHECKED}).verdict(), UNCHECKED);
    EXPECT_EQ(run_with({UNCHECKED, TLE, WA}).verdict(), TLE);
    EXPECT_EQ(run_with({WA, JE, JE}).deciding_case()->name, "1");
}

TEST(RunResults, NoCasesAreNeverAccepted) {
    EXPECT_EQ(run_with({}).verdict(), UNCHECKED);
    EXPECT_EQ(Report{{run_with({})}}.exit_status(), 1);
    EXPECT_EQ((Report{.runs = {run_with({})}, .shard = {3, 3}}.exit_status()), 0) << "another shard has the cases";
}

TEST(Reports, TheExitStatusIsThatOfTheWorstFinding) {
    EXPECT_EQ((Report{{run_with({AC}), run_with({WA})}}.exit_status()), 1);
    EXPECT_EQ((Report{{run_with({JE}), run_with({WA})}}.exit_status()), 2);
    const auto status = [](const Verification& found) { return Report{.verifications = {found}}.exit_status(); };
    EXPECT_EQ(status({.variants = {{"v", "WA", run_with({WA})}}, .warnings = {"close"}}), 0);
    EXPECT_EQ(status({.variants = {{"v", "WA", run_with({AC}), "passes"}}}), 1);
    EXPECT_EQ(status({.faults = {"invalid"}}), 1);
    EXPECT_EQ(status({.jury_faults = {"crashed"}}), 2);
}

TEST(DiffResults, OnlyACaseThatDidNotFailBeforeIsARegression) {
    EXPECT_EQ((DiffResult{run_with({WA, AC, UNCHECKED}), run_with({TLE, WA, RTE})}.regressions()),
              Strings{"2 new failures"});
    EXPECT_EQ((DiffResult{run_with({WA}), run_with({AC})}.regressions()), Strings());
    EXPECT_EQ((DiffResult{{.compile_error = ""}, run_with({WA})}.regressions()), Strings{"1 new failure"});
    EXPECT_EQ((DiffResult{run_with({WA}), {.compile_error = ""}}.regressions()), Strings{"it does not compile"});
}

TEST(MutationResults, HolesThatOneInputShowsAreTogether) {
    const auto hole = [](const char* input) { return Mutant{{}, MutantStatus::hole, Counterexample{{input}, {}}}; };
    const MutationResult result{.mutants = {hole("1"), {{}, MutantStatus::caught}, hole("2"), hole("1")}};
    const Mutant* const all = result.mutants.data();
    EXPECT_EQ(result.holes_by_input(), (std::vector<std::vector<const Mutant*>>{{all, all + 3}, {all + 2}}));
    EXPECT_EQ(result.count(MutantStatus::hole), 3);
}

TEST(StreamStarts, ItIsClippedOnlyIfSomethingIsLeftOff) {
    StreamStart start;
    start.add(std::string(StreamStart::kMost.count, 'x'));
    EXPECT_FALSE(start.clipped);
    start.add("y");
    EXPECT_TRUE(start.clipped);
    EXPECT_EQ(start.text.size(), StreamStart::kMost.count);
}

}  // namespace
}  // namespace judge
