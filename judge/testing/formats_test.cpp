#include <gmock/gmock.h>

#include "input/generator.h"
#include "input/test_formats.h"
#include "jobs/export/standalone_validator.h"
#include "kit/kit.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

const std::string kListFormat = "n\na[n]\nwhere\n    1 <= n <= 50\n    0 <= a <= 1000\n";
const std::string kListSum = script("read n; read a; s=0; for x in $a; do s=$((s + x)); done; echo $s");

using FormatCommand = EndToEnd;

TEST_F(FormatCommand, InfersSavesAndThenChecksEveryCase) {
    write({{"test/1.in", "3\r\n5 1 70 \r\n"}, {"test/2.in", "1\n9"}});
    const Ran inferred = judge({"format"});
    EXPECT_EQ(inferred.status, 0);
    EXPECT_THAT(inferred.out, AllOf(HasSubstr("n\na[n]\nwhere\n"), HasSubstr("# a guess")));
    EXPECT_EQ(judge({"format", "--save"}).status, 0);
    EXPECT_EQ(read("input.format"), inferred.out);
    EXPECT_THAT(refusal({"format", "--save"}), HasSubstr("stays as it is"));

    write({{"test/3.in", "2\n1 101\n"}});
    const Ran checked = judge({"format", "test"});
    EXPECT_EQ(checked.status, 1);
    EXPECT_EQ(checked.out, inferred.out);
    EXPECT_THAT(checked.err, HasSubstr("test/3.in does not fit: line 2, token 2: a is 101"));
}

TEST_F(FormatCommand, GeneratedCasesCountWhenItInfers) {
    write_sum_kit();
    const Ran ran = judge({"format", "testcases/sum"});
    EXPECT_EQ(ran.status, 0) << ran.text();
    EXPECT_THAT(ran.text(), AllOf(HasSubstr("Inferred from 4 cases"), HasSubstr("all 4 cases fit")));
}

TEST_F(FormatCommand, MakesAndChecksSingleInputs) {
    write({{"input.format", "\xEF\xBB\xBF" + replace_all(kListFormat, "\n", "\r\n")}, {"spaced", "1\n5 \n"}});
    const Ran example = judge({"format", "input.format", "n=3", "--example", "4"});
    EXPECT_THAT(example.text(), testing::MatchesRegex("3\n[0-9]+ [0-9]+ [0-9]+\n"));
    EXPECT_THAT(judge({"format", "--example", "0", "--large"}).out, testing::StartsWith("50\n1000 1000"));
    write({{"made", example.out}});
    EXPECT_EQ(judge({"format", "--check", "made"}).status, 0);
    const Ran spaced = judge({"format", "--check", "spaced"});
    EXPECT_EQ(spaced.status, 1);
    EXPECT_THAT(spaced.out, HasSubstr("line 2, token 2: expected the end of the line, found a space"));
    EXPECT_THAT(refusal({"format", "--large"}), HasSubstr("--example"));
    write({{"LIST.FORMAT", kListFormat}});
    EXPECT_EQ(judge({"format", "LIST.FORMAT", "n=3", "--example", "4"}).out, example.out);
    write({{"bad.format", kListFormat + "    1 <= depth\n"}});
    EXPECT_THAT(refusal({"format", "bad.format"}), HasSubstr("bad.format:6: the layout has no name depth"));
}

TEST_F(FormatCommand, AFormatBesideCasesIsNoCase) {
    write({{"a", kListSum}, {"input.format", kListFormat}, {"input1.txt", "1\n2\n"}, {"output1.txt", "2\n"}});
    EXPECT_EQ(verdicts({"a"}), "AC");
}

class SettingByFormat : public EndToEnd {
protected:
    void SetUp() override {
        write({{"p/problem.yaml",
                "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 5}\nconstants: {most: 50}\n"},
               {"p/input.format", replace_all(kListFormat, "50", "{{most}}")},
               {"p/statement/problem.en.md", "Add.\n"},
               {"p/submissions/accepted/a", kListSum},
               {"p/data/secret/1.in", "1\n0\n"},
               {"p/data/secret/1.ans", "0\n"}});
    }
};

TEST_F(SettingByFormat, ItValidatesStrictlyAndWithAGroupsRanges) {
    write({{"p/data/secret/2.in", "1\n5 \n"},
           {"p/data/secret/2.ans", "5\n"},
           {"p/data/secret/3.in", "2\n1 2\n"},
           {"p/data/secret/3.ans", "3\n"},
           {"p/data/secret/3.yaml", "input_validator_args: [other, n=1]\n"}});
    EXPECT_THAT(verified(1, {"p"}), AllOf(HasSubstr("2.in is invalid, says the format input.format: line 2"),
                                          HasSubstr("n is 2, against the rule: n=1")));
}

TEST_F(SettingByFormat, BoundsThatNoCaseReachesAreReportedUntilAPlanDrawsThem) {
    EXPECT_THAT(verified(0, {"p"}), AllOf(HasSubstr("no case reaches the bound n <= 50; the largest is 1"),
                                          HasSubstr("a <= 1000"), Not(HasSubstr(">="))));
    write({{"p/generators/plan.yaml",
            "format: 1\nseries:\n  - {name: few, run: ../input.format n=2..3, count: 2}\n"
            "  - {name: most, run: ../input.format --large, count: 8}\n"}});
    ASSERT_EQ(judge({"generate", "p", "--update"}).status, 0);
    EXPECT_THAT(read("p/data/secret/generated/few-001.in"), testing::MatchesRegex("[23]\n.*"));
    EXPECT_THAT(verified(0, {"p"}), Not(HasSubstr("reaches")));
}

using CompiledValidator = SettingByFormat;

TEST_F(CompiledValidator, OneThatUsesTheKitHeaderReportsItsBoundsToo) {
    fs::remove(at("p/input.format"));
    write({{"p/input_validators/v.cpp", R"(#include "kit.h"
int main() {
    kit::Input input;
    input.integer("n", 1, 100000);
    input.line_end();
    input.real("x", -0.5, 0, 0, 1);
    input.line_end();
    input.finish();
})"}});
    EXPECT_THAT(verified(0, {"p"}),
                AllOf(HasSubstr("n <= 100000; the largest is 1"), HasSubstr("x >= -0.5; the least is 0"),
                      Not(HasSubstr("n >=")), Not(HasSubstr("x <="))));
}

TEST_F(CompiledValidator, TheExportedOneAgreesWithTheBuiltInOne) {
    // One format with all the others as rounds would not do, so the text is swapped for the first argument.
    std::string source = standalone_validator(input::FormatFile("f", "n # \"quoted\" ?\?/ \\ \xC3\xA5\n"));
    source = replace_all(source, "parse_format(kFormat", "parse_format(argc > 1 ? argv[1] : kFormat");
    write({{"v.cpp", source}});
    const Ran built = Child({{"c++", "-std=c++17", "-Wall", "-Wextra", "-o", "v", "v.cpp"}, top()}).wait();
    ASSERT_EQ(built.text(), "");
    EXPECT_EQ(Child({.arguments = {at("v")}, .input = "5\n"}).wait().status, 42);
    kit::Random random(1);
    std::map<int, int> statuses;
    for (const input::TestFormat& format : input::kTestFormats) {
        const input::FormatFile file("f", format.text);
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            std::string text = input::Generator(file).make(seed);
            if (seed > 0) text[random.below(text.size())] = "0129 \n-a"[random.below(8)];
            const std::optional<std::string> misfit = file.misfit_of(text);
            const Ran ran = Child({.arguments = {at("v"), format.text}, .input = text}).wait();
            ++statuses[ran.status];
            EXPECT_EQ(ran.status, misfit ? 43 : 42) << format.name << '\n' << text;
            EXPECT_EQ(trim(ran.err), trim(misfit.value_or("")));
        }
    }
    EXPECT_GT(std::min(statuses[42], statuses[43]), 25);
}

TEST_F(SettingByFormat, AnExportHasItAsASource) {
    ASSERT_EQ(judge({"export", "p", "-o", "p.zip"}).status, 0);
    const Ran listed =
        Child({{"python3", "-c",
                "import zipfile; print(zipfile.ZipFile('p.zip').read('input_validators/input.cpp').decode()[:400])"},
               top()})
            .wait();
    EXPECT_THAT(listed.text(), HasSubstr("1 <= n <= 50\\n"));
}

}  // namespace
}  // namespace judge
