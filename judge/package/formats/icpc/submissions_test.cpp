#include <gmock/gmock.h>

#include "package/formats/icpc/icpc.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using enum Verdict;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Problem package_with(const FileTexts& submissions) {
    const TestFolder folder;
    folder.write({{"problem.yaml", "problem_format_version: 2025-09\n"}});
    for (const auto& [name, text] : submissions) folder.write({{"submissions/" + name, text}});
    return read_package(folder.top());
}

/// Whether accepted/a.py bounds the time limit from below on that case.
bool is_timed(const std::string& rules, const std::string& case_name = "secret/1") {
    const Problem problem = package_with({{"accepted/a.py", ""}, {"submissions.yaml", rules}});
    return std::ranges::any_of(problem.programs.variants.at(0).expectations, [&](const Expectation& demand) {
        return !demand.permitted.contains(TLE) && demand.times(case_name);
    });
}

TEST(Submissions, OneIsTimedUnlessEveryEntryThatWouldTimeItOptsOut) {
    EXPECT_TRUE(is_timed(""));
    EXPECT_FALSE(is_timed("accepted: {use_for_time_limit: false}"));
    EXPECT_FALSE(is_timed("accepted/*.py: {use_for_time_limit: false, secret: {permitted: [AC]}}"));
    EXPECT_TRUE(is_timed("accepted/a.py: {use_for_time_limit: false}\naccepted/*: {permitted: [AC]}"));
    const std::string on_secret = "accepted/a.py: {secret: {use_for_time_limit: false}}";
    EXPECT_FALSE(is_timed(on_secret));
    EXPECT_TRUE(is_timed(on_secret, "sample/1"));
}

TEST(Submissions, AnUpperBoundIsDemandedBesideWhatIsRequired) {
    const Problem problem =
        package_with({{"x/a.py", ""}, {"submissions.yaml", "x: {required: [WA], use_for_time_limit: upper}"}});
    const auto requires_only = [](Verdict verdict) {
        return testing::Field(&Expectation::required, std::set{verdict});
    };
    EXPECT_THAT(problem.programs.variants.at(0).expectations, ElementsAre(requires_only(WA), requires_only(TLE)));
}

TEST(Submissions, DomjudgesResultsCountOutsideTheFourOldestFolders) {
    const std::string tag = "/* @EXPECTED_RESULTS@: COMPILER-ERROR, no-output */\n";
    const Problem problem = package_with(
        {{"accepted/a.c", tag}, {"compiler_error/b.c", ""}, {"mixed/c/main.c", tag}, {"rejected/d.c", tag}});
    std::vector<std::set<Verdict>> overall;
    for (const Variant& variant : problem.programs.variants) overall.push_back(variant.expectations.at(0).overall);
    EXPECT_EQ(overall, (std::vector<std::set<Verdict>>{{}, {CE}, {WA, CE}, {WA, CE}}));
    EXPECT_THAT(problem.setter_notes, IsEmpty());
    EXPECT_THAT(package_with({{"x/a.c", "// @EXPECTED_RESULTS@: CORRECT, SLOW"}}).setter_notes,
                ElementsAre(HasSubstr("slow")));
}

TEST(Submissions, ARuleForNobodyIsNamedAndByNameAFault) {
    const Problem problem =
        package_with({{"accepted/first.py", ""},
                      {"accepted/first (1).py", ""},
                      {"submissions.yaml",
                       "accepted/frist.py: {required: [AC]}\n'*/*.java': {required: [AC]}\n"
                       "brute_force: {permitted: [TLE]}\n'accepted/{ first, x }.py': {authors: A}\n"}});
    EXPECT_EQ(problem.programs.variants.size(), 1);
    EXPECT_THAT(problem.faults, ElementsAre(HasSubstr("submissions.yaml:1: accepted/frist.py matches no submission")));
    EXPECT_THAT(problem.setter_notes, ElementsAre(HasSubstr("first (1).py"), HasSubstr("*/*.java matches no")));
    EXPECT_THAT(problem.notes, IsEmpty());
}

}  // namespace
}  // namespace judge
