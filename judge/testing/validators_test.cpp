// What verify makes of checktestdata scripts, of answer validators, and of cases that a package only describes.
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Validating : public EndToEnd {
protected:
    Validating() {
        write({{"p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 5}\nconstants: {second: 2}\n"},
               {"p/data/secret/1.in", "1 2\n"},
               {"p/data/secret/1.ans", "3\n"},
               {"p/submissions/accepted/a.sh", kSum}});
    }
};

TEST_F(Validating, AScriptRunsWhereChecktestdataIsInstalledAndElseTheInputsAreNotValidated) {
    write({{"p/input_validators/v.ctd", "1 {{second}}\n"},
           {"p/data/secret/test_group.yaml", "input_validator_args: [x]"},
           {"bin/.keep", ""}});
    environment_["PATH"] = at("bin");
    EXPECT_THAT(verified(0, {"p"}),
                AllOf(HasSubstr("needs checktestdata"), HasSubstr("1 warning; the inputs are not validated\n")));

    // It stands in for the real one, and takes an input that is the script itself.
    environment_["PATH"] = at("bin").native() + ":/usr/bin:/bin";
    write({{"bin/checktestdata",
            script("[ $# = 1 ] && grep -q . $1 || exit 2; cmp -s $1 - && exit; echo mismatch >&2; exit 1")}});
    EXPECT_THAT(verified(0, {"p"}), Not(HasSubstr("not validated")));
    write({{"p/input_validators/v.ctd", "other\n"}});
    EXPECT_THAT(verified(1, {"p"}), HasSubstr("1.in is invalid, says the validator v.ctd: mismatch"));
    write({{"p/input_validators/v.ctd", ""}});
    EXPECT_THAT(verified(2, {"p"}), HasSubstr("is no script that checktestdata can run"));
}

TEST_F(Validating, AnswerValidatorsGetTheInputAndTheirArgumentsAndMustRefuseInvalidAnswers) {
    write({{"p/answer_validators/v.sh",
            script("read a b < $1; read c; [ $c -ge $a -a $c -le ${2:-9} ] && exit 42; echo far >&2; exit 43")},
           {"p/data/invalid_answer/1.in", "1 2\n"},
           {"p/data/invalid_answer/1.ans", "0\n"}});
    verified(0, {"p"});
    write({{"p/data/invalid_answer/1.ans", "4\n"}, {"p/data/secret/test_group.yaml", "answer_validator_args: ['2']"}});
    EXPECT_THAT(verified(1, {"p"}), AllOf(HasSubstr("secret/1.ans is invalid, says the validator v.sh: far"),
                                          HasSubstr("invalid_answer/1.ans should be invalid")));
}

TEST_F(Validating, ACorpusWithFewerCasesThanGeneratorsYamlDescribesIsNotTakenForWhole) {
    const auto describe_cases = [&](const std::string& more) {
        write({{"p/generators/generators.yaml", "data:\n  secret:\n    data:\n      - '': {in: 1 2}\n" + more}});
    };
    describe_cases("");
    EXPECT_THAT(verified(0, {"p"}), HasSubstr("`bt generate` makes its cases"));
    describe_cases("      - large:\n          data:\n            many: {generate: 'gen {seed}', count: 1..=3}\n");
    EXPECT_THAT(verified(1, {"p"}), HasSubstr("error: data/secret/1-large has 0 of its 3 cases"));
    EXPECT_THAT(refusal({"test", "p/submissions/accepted/a.sh"}), AllOf(HasSubstr("bt generate"), HasSubstr("--only")));
    EXPECT_THAT(refusal({"export", "p"}), HasSubstr("bt generate"));
    EXPECT_EQ(verdicts({"p/submissions/accepted/a.sh", "--only", "secret"}), "AC");
    describe_cases("      - few: {generate: gen, count: [-1, 7]}\n");
    for (const std::string name : {"2-few--1", "3-few-07"})
        write({{"p/data/secret/" + name + ".in", "0 0\n"}, {"p/data/secret/" + name + ".ans", "0\n"}});
    verified(0, {"p"});
}

TEST_F(Validating, TheSettingsThatOnlyGeneratorsYamlHasApply) {
    write({{"p/data/secret/1-loose/1.in", "1 1\n"},
           {"p/data/secret/1-loose/1.ans", "2.4\n"},
           {"p/generators/generators.yaml",
            "data:\n  secret:\n    data:\n      - loose:\n"
            "          test_group.yaml: {output_validator_args: [float_tolerance, '0.5']}\n"}});
    EXPECT_EQ(verdicts({"p/submissions/accepted/a.sh", "--only", "secret/1-loose"}), "AC");
    write({{"p/data/secret/1-loose/test_group.yaml", "output_validator_args: []\n"}});
    EXPECT_EQ(verdicts({"p/submissions/accepted/a.sh", "--only", "secret/1-loose"}), "WA");
}

TEST_F(Validating, NeitherAnUnlistedCaseNorAMissingIncludePassesForADescribedOne) {
    write({{"p/generators/generators.yaml",
            "data:\n  secret:\n    data:\n      a: {data: {x: {in: 1 2}}}\n      b: {include: [a]}\n"},
           {"p/data/secret/a/other.in", "1 3\n"},
           {"p/data/secret/a/other.ans", "4\n"}});
    EXPECT_THAT(verified(1, {"p"}), HasSubstr("data/secret/a has 0 of its 1 case"));
    write({{"p/data/secret/a/x.in", "2 3\n"}, {"p/data/secret/a/x.ans", "5\n"}});
    EXPECT_THAT(verified(1, {"p"}), HasSubstr("data/secret/b has 0 of its 1 case"));
    copy_files(at("p/data/secret/a"), at("p/data/secret/b"));
    verified(0, {"p"});
}

}  // namespace
}  // namespace judge
