#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "report/file_formats.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using testing::HasSubstr;

std::string json_text(const Report& report) {
    std::string text;
    write_json(report, [&](std::string_view bytes) { text += bytes; });
    return text;
}

/// The report of a job on cases with these verdicts, or of one shard of it.
Report shard_report(const std::vector<Verdict>& verdicts, const Shard& shard) {
    RunResult run{"problem", "solution", {}};
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        if (!shard.takes(i)) continue;
        if (shard.fails_fast && !run.cases.empty() && run.cases.back().failed()) {
            ++run.cases_not_run;
        } else {
            run.cases.push_back(
                {std::to_string(i), verdicts[i], Duration(i), Duration(2 * i), kibibytes(i), "\"said\""});
        }
    }
    return {.runs = {run}, .shard = shard};
}

TEST(SavedReports, ShardsInAnyOrderMergeIntoTheWholeRun) {
    EXPECT_TRUE(rc::check([] {
        using enum Verdict;
        const auto verdicts = *rc::gen::nonEmpty(
            rc::gen::container<std::vector<Verdict>>(rc::gen::element(AC, AC, AC, AC, WA, UNCHECKED, JE)));
        const auto count = *rc::gen::inRange<std::size_t>(2, 7);
        const auto first = *rc::gen::inRange<std::size_t>(0, count);
        const bool fails_fast = *rc::gen::arbitrary<bool>();
        std::vector<SavedReport> saved;
        for (std::size_t i = 0; i < count; ++i)
            saved.push_back(
                {"f", read_json(json_text(shard_report(verdicts, {(first + i) % count + 1, count, "job", fails_fast})),
                                "f")});
        RC_ASSERT(json_text(merge(saved)) == json_text(shard_report(verdicts, {.fails_fast = fails_fast})));
    }));
}

TEST(SavedReports, AShardThatIsMissingDoubledOrForeignIsRefused) {
    const auto shard = [](const char* file, std::size_t index, const char* job) {
        return SavedReport{file, shard_report({Verdict::AC, Verdict::AC}, {index, 2, job})};
    };
    EXPECT_EQ(error_from([&] { merge({shard("a", 1, "j")}); }), "shard 2/2 of the job in a is missing");
    EXPECT_THAT(error_from([&] { merge({shard("a", 1, "j"), shard("b", 1, "j")}); }), HasSubstr("twice, as a and b"));
    EXPECT_THAT(error_from([&] { merge({shard("a", 1, "j"), shard("b", 2, "k")}); }),
                HasSubstr("b is from a job with other"));
}

TEST(SavedReports, AVerificationIsReadAsItWasWritten) {
    const VariantResult variant{"v", "WA", shard_report({Verdict::AC}, {}).runs[0], "passes", "0", 3};
    const std::string text =
        json_text({.verifications = {{"p", {}, 1, true, {variant}, {"fault"}, {"jury"}, {"warning"}}}});
    EXPECT_EQ(json_text(read_json(text, "f")), text);
    EXPECT_EQ(read_json(text, "f").exit_status(), 2);
}

TEST(SavedReports, ADamagedOrNewerReportIsRefusedByName) {
    const std::string text = json_text(shard_report({Verdict::WA}, {}));
    const auto refusal = [](const std::string& changed) { return error_from([&] { read_json(changed, "f"); }); };
    EXPECT_THAT(refusal(text.substr(0, text.size() / 2)), HasSubstr("f is not a whole report"));
    EXPECT_THAT(refusal(replace_all(text, "\"format\":1", "\"format\":2")), HasSubstr("format 2 needs a newer judge"));
    EXPECT_THAT(refusal(replace_all(text, "\"WA\",\"time", "\"AC\",\"time")), HasSubstr("is not that of its cases"));
}

}  // namespace
}  // namespace judge
