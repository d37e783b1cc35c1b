#include <gmock/gmock.h>

#include "report/file_formats.h"

namespace judge {
namespace {

std::string row_for(const std::string& solution) {
    const CaseResult wrong{"2", Verdict::WA, from_seconds(0.012), {}, kibibytes(800), "expected \"a\", got b"};
    Report report;
    report.runs.push_back({.problem = "p", .solution = solution, .cases = {{"1", Verdict::AC}, wrong}});
    std::string text;
    write_csv(report, [&](std::string_view bytes) { text += bytes; });
    return text.substr(kCsvHeader.size());
}

TEST(Csv, ARowHasItsTextsQuoted) {
    EXPECT_EQ(row_for("é, b.c"), "\"é, b.c\",\"p\",WA,1,2,,,12,800,\"2: expected \"\"a\"\", got b\"\r\n");
}

TEST(Csv, ANameNeverBecomesAFormula) {
    for (const auto& [name, cell] : {std::pair("=1+1", "\"'=1+1\""),
                                     {"+a", "\"'+a\""},
                                     {"-a-b", "\"'-a-b\""},
                                     {" @a", "\" '@a\""},
                                     {"a;=b", "\"a;'=b\""}})
        EXPECT_THAT(row_for(name), testing::StartsWith(cell));
    for (const char* name : {"\t=a", "a\r=b", "a\n=b"}) {
        const std::string row = row_for(name);
        EXPECT_EQ(row.find_first_of("\t\r\n"), row.size() - 2) << row;
    }
}

}  // namespace
}  // namespace judge
