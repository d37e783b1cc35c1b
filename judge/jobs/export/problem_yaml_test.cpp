#include <memory>
#include <string>

#include <gmock/gmock.h>

#include "jobs/export/parts.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Problem problem_described_by(const std::string& yaml) {
    Problem problem;
    problem.name = "p";
    problem.origin.folder = "/no/such/folder";
    problem.metadata.document = ConfigValue::parse(yaml, "problem.yaml");
    problem.limits.time_rule.emplace();
    return problem;
}

TEST(ExportedYaml, ATextStaysOneAtAnyDepth) {
    NoteTaker observer;
    for (const std::string text :
         {"2048", "true", "null", "1e3", "2020-01-01", "No", "~", ".5", "0x1F", "1:30", "-3"}) {
        Problem problem = problem_described_by(fmt::format(
            "name: {{'{0}': '{0}'}}\ncredits: {{authors: [{{name: '{0}'}}]}}\nconstants: {{k: {{value: '{0}'}}}}\n"
            "keywords: ['{0}']\nsource: !!str {0}\n",
            text));
        problem.metadata.title = text;
        for (const std::string& yaml :
             {current_problem_yaml(problem, {}, observer), legacy_problem_yaml(problem, {}, observer)}) {
            EXPECT_THAT(yaml, HasSubstr("source: \"" + text + "\"\n"));
            for (const std::string& plain : {' ' + text + '\n', ' ' + text + ':'})
                EXPECT_THAT(replace_all(yaml, "memory: 1024", ""), Not(HasSubstr(plain)));
        }
    }
}

TEST(ExportedYaml, NumbersDatesAndTruthValuesGetNoQuotes) {
    NoteTaker observer;
    const Problem problem = problem_described_by(
        "constants: {n: 1000, e: {value: -1.5e-6}}\nembargo_until: 2030-01-01\nallow_file_writing: true\n"
        "limits: {code: 48}\nversion: 1.10\n");
    EXPECT_THAT(current_problem_yaml(problem, {}, observer),
                AllOf(HasSubstr(" n: 1000\n"), HasSubstr("value: -1.5e-6\n"), HasSubstr("until: 2030-01-01\n"),
                      HasSubstr("writing: true\n"), HasSubstr("code: 48\n"), HasSubstr("memory: 1024\n"),
                      HasSubstr("version: 2025-09\n"), HasSubstr("version: \"1.10\"\n")));
}

TEST(ExportedYaml, TheLegacyRulesForKeysAreKept) {
    NoteTaker observer;
    Problem problem = problem_described_by(
        "license: Public Domain\nrights_owner: Me\nkeywords: [shortest path, dp]\nembargo_until: 2030-01-01\n"
        "credits: {authors: [A, {name: B}], testers: C}\n");
    problem.metadata.url = "https://judge.example/p";
    EXPECT_THAT(legacy_problem_yaml(problem, {}, observer),
                AllOf(HasSubstr("license: public domain\n"), HasSubstr("keywords: shortest-path dp\n"),
                      HasSubstr("author: A, B\n"), Not(HasSubstr("rights_owner")), Not(HasSubstr("source"))));
    EXPECT_THAT(observer.notes, AllOf(HasSubstr("left out rights_owner"), HasSubstr("embargo_until, credits.testers")));

    EXPECT_THAT(legacy_problem_yaml(problem_described_by("source: [X, {name: Z, url: u}]"), {}, observer),
                HasSubstr("source: X; Z\nsource_url: u\n"));
    legacy_problem_yaml(problem_described_by("license: cc0"), {}, observer);
    EXPECT_THAT(observer.notes, HasSubstr("no rights_owner, author or source"));
    EXPECT_THAT(error_from([&] { legacy_problem_yaml(problem, {"two words"}, observer); }),
                HasSubstr("cannot express"));
}

TEST(ExportedYaml, LegacyAuthorsAndNamesAreSpelledOut) {
    NoteTaker observer;
    EXPECT_THAT(current_problem_yaml(problem_described_by("author: A, B and C D"), {"no"}, observer),
                AllOf(HasSubstr("authors:\n    - A\n    - B\n    - C D\n"), HasSubstr("name:\n  \"no\": p\n")));
}

TEST(DomjudgeImport, LegacyIsAdvisedOnlyWhereItHelps) {
    Problem problem = problem_described_by("");
    problem.limits.time = Limits().cpu;
    const auto settings = std::make_shared<const CaseSettings>(CaseSettings{.checker_arguments = {"case_sensitive"}});
    problem.root.cases = {{"1", "", "", settings}};
    EXPECT_THAT(
        domjudge_warnings(problem, PackageFormat::current),
        ElementsAre(AllOf(HasSubstr("time limit"), HasSubstr("case_sensitive"), HasSubstr("; --format legacy"))));
    EXPECT_THAT(domjudge_warnings(problem, PackageFormat::legacy), ElementsAre());
    problem.root.cases.push_back({"2", "", "", problem.root.settings});
    EXPECT_THAT(domjudge_warnings(problem, PackageFormat::legacy), ElementsAre(HasSubstr("differ between cases")));
}

}  // namespace
}  // namespace judge
