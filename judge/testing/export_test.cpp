#include <gmock/gmock.h>

#include "package/archive.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Exporting : public EndToEnd {
protected:
    void SetUp() override {
        write({{"p/problem.yaml",
                "problem_format_version: 2025-09\nname: {en: Sum, de: Summe}\nlimits: {time_limit: 1}\n"
                "constants: {top: 99}\n"},
               {"p/data/secret/1.in", "1 2\n"},
               {"p/data/secret/1.ans", "3\n"}});
    }
};

TEST_F(Exporting, LegacyNeedsNothingThatOnlyTheNewerFormatHas) {
    write({{"p/statement/problem.de.md", "Bis {{top}}.\n\n{{nextsample}}\n"},
           {"p/statement/problem.en.tex", "\\problemname{}\nUp to \\constant{top}.\n"},
           {"p/include/python3/top.py", "TOP = {{top}}\n"}});
    EXPECT_THAT(judge({"export", "p"}).err, HasSubstr("DOMjudge 8.3 and 9.0 would drop the time limit"));
    EXPECT_THAT(judge({"export", "p", "--format", "legacy"}).err, Not(HasSubstr("time limit")));
    unpack(at("p.zip"), at("out"));
    EXPECT_EQ(read("out/problem_statement/problem.de.tex"), "\\problemname{Summe}\n\nBis 99.\n");
    EXPECT_EQ(read("out/problem_statement/problem.en.tex"), "\\problemname{Sum}\nUp to 99.\n");
    EXPECT_EQ(read("out/include/python3/top.py"), "TOP = 99\n");
}

TEST_F(Exporting, WhatIsLeftOutIsNamed) {
    write({{"p/data/secret/1.yaml", "hint: Add.\n"}, {"p/output_visualizer/draw.py", ""}});
    EXPECT_THAT(judge({"export", "p"}).err, HasSubstr("left out output_visualizer/, the cases' hint"));
}

TEST_F(Exporting, NeitherAnotherZipNorAnotherKindOfFileIsReplaced) {
    pack(at("p/data"), at("data.zip"));
    EXPECT_THAT(refusal({"export", "p", "-o", "data.zip"}), HasSubstr("would be lost"));
    write({{"a.cpp", "int main() {}\n"}, {"b.py", "print(1)\n"}});
    for (const char* precious : {"b.py", "p/data/secret/1.in"})
        EXPECT_THAT(refusal({"bundle", "a.cpp", "-o", precious}), HasSubstr("would be lost"));
    for (int time = 0; time < 2; ++time) EXPECT_EQ(judge({"bundle", "a.cpp", "-o", "paste.txt"}).status, 0);
}

TEST_F(Exporting, TheZipThatAProblemCameInIsReplacedOnlyIfItIsNamed) {
    ASSERT_EQ(Child({{"python3", "-m", "zipfile", "-c", "p.zip", "p"}, top()}).wait().status, 0);
    EXPECT_THAT(refusal({"export", "p"}), HasSubstr("would be lost"));
    EXPECT_EQ(judge({"export", "p", "-o", "p.zip"}).status, 0);
    EXPECT_EQ(judge({"export", "p"}).status, 0);
}

}  // namespace
}  // namespace judge
