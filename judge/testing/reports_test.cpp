
#include <tuple>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

class Reports : public EndToEnd {
protected:
    /// A report without its measurements.
    nlohmann::json verdicts_in(const std::string& file) const {
        nlohmann::json report = nlohmann::json::parse(read(file));
        for (nlohmann::json& run : report["runs"]) {
            for (nlohmann::json& result : run["cases"]) {
                for (const char* key : {"cpu_ms", "wall_ms", "memory_kib"}) result.erase(key);
            }
        }
        return report;
    }

    void expect_shards_to_merge(const Strings& command, int count) const {
        const int status = judge(command + Strings{"--json", "whole.json"}).status;
        Strings merge{"report", "--json", "merged.json"};
        for (int i = count; i > 0; --i)
            judge(command + Strings{"--shard", fmt::format("{}/{}", i, count), "--json",
                                    merge.emplace_back(fmt::format("{}.json", i))});
        const Ran merged = judge(merge);
        ASSERT_EQ(merged.status, status) << merged.text();
        EXPECT_EQ(verdicts_in("merged.json"), verdicts_in("whole.json"));
    }

    const std::string wrong_ = "solution/variants/sum/wrong_answer/product.sh";
};

TEST_F(Reports, ShardsMergeToWhatAWholeRunGives) {
    write_sum_kit();
    judge({"generate"});
    write({{"broken.py", "("}});
    for (const int count : {2, 5}) {
        for (const Strings& command : {Strings{"test", wrong_},
                                       {"test", wrong_, "--fail-fast"},
                                       {"test", "solution/sum.sh"},
                                       {"test", "broken.py", "sum"},
                                       {"verify", "--fresh"}})
            expect_shards_to_merge(command, count);
    }
    write({{"solution/variants/sum/wrong_answer/right.sh", kSum}});
    expect_shards_to_merge({"verify", "--fresh"}, 3);
}

TEST_F(Reports, AMissingRepeatedForeignOrDamagedShardIsRefused) {
    write_sum_kit();
    judge({"test", wrong_, "--shard", "1/2", "--json", "1.json"});
    judge({"test", "solution/sum.sh", "--shard", "2/2", "--json", "2.json"});
    EXPECT_THAT(refusal({"report", "1.json"}), HasSubstr("shard 2/2 of the job in 1.json is missing"));
    EXPECT_THAT(refusal({"report", "1.json", "1.json"}), HasSubstr("there twice"));
    EXPECT_THAT(refusal({"report", "1.json", "2.json"}), HasSubstr("2.json is from a job with other sources"));
    write({{"cut.json", read("1.json").substr(0, 200)}, {"new.json", R"({"format": 2})"}});
    EXPECT_THAT(refusal({"report", "cut.json"}), HasSubstr("not a whole report"));
    EXPECT_THAT(refusal({"report", "new.json"}), HasSubstr("needs a newer judge"));
}

TEST_F(Reports, TheFirstFormatOpensWithOnlyItsRequiredFields) {
    write(
        {{"1.json",
          R"({"format": 1, "runs": [{"problem": "p", "solution": "a.cpp", "verdict": "WA", "cases": [{"name": "x", "verdict": "WA", "cpu_ms": 0.4, "wall_ms": 0.7, "memory_kib": 1480, "message": "no"}]}]})"}});
    const Ran ran = judge({"report", "1.json"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("WA  x   no\n"));
}

TEST_F(Reports, GnuParallelRunsTheShards) {
    if (!find_on_path("parallel")) GTEST_SKIP() << "GNU Parallel is not installed";
    write_sum_kit();
    Invocation how = invocation({"test", wrong_, "--shard", "{}/3", "--json", "shard-{}.json", ":::", "1", "2", "3"});
    how.arguments.insert(how.arguments.begin(), "parallel");
    how.environment["HOME"] = top();
    Child(how).wait();
    EXPECT_THAT(judge({"report", "shard-1.json", "shard-2.json", "shard-3.json"}).out, HasSubstr("1 AC, 3 WA of 4"));
}

TEST_F(Reports, InABrowserAClickShowsTheCaseAndItsTextStaysText) {
    if (!find_on_path("chromium")) GTEST_SKIP() << "Chromium is not installed";
    write({{"echo", kEcho},
           {"cases/1.in", "a"},
           {"cases/1.out", "a"},
           {"cases/<img src=x>.in", "<!--<script></script><img>"},
           {"cases/<img src=x>.out", "b"}});
    ASSERT_EQ(judge({"test", "echo", "cases", "--html", "page.html"}).status, 1);
    write({{"clicked.html",
            read("page.html") +
                R"(<script>const cell = document.querySelector('code .WA'); const box = cell.getBoundingClientRect();
        cell.dispatchEvent(new MouseEvent('click', {bubbles: true, clientX: box.left + box.width / 2})); show();
        document.title = `${document.images.length} images, ${panel.hidden ? 'hidden' : 'shown'}`;</script>)"}});
    const Strings browser = split_words(
        "chromium --headless --no-sandbox --disable-gpu --disable-background-networking --no-proxy-server --dump-dom");
    const Ran ran = Child({browser + Strings{"--host-resolver-rules=MAP * ~NOTFOUND",
                                             "--user-data-dir=" + at("profile").native(), at("clicked.html")},
                           top(),
                           {{"HOME", top()}}})
                        .wait();
    EXPECT_THAT(ran.out, AllOf(HasSubstr("<title>0 images, shown"), HasSubstr("<b>WA: echo on &lt;img src=x&gt; (")));
}

TEST_F(Reports, AReportReplacesOnlyAnotherReport) {
    write({{"a", kSum}});
    write(kSumCase);
    const Strings test{"test", "a", "cases"};
    for (const auto& [option, file, text] : {std::tuple("--json", "r.json", R"({"format":1,"runs":["mine"]})"),
                                             {"--junit", "r.xml", "<?xml version=\"1.0\"?>\n<project/>"},
                                             {"--html", "r.html", "<!DOCTYPE html>\n<title>mine</title>"}}) {
        write({{file, text}});
        EXPECT_THAT(refusal(test + Strings{option, file}), HasSubstr("would be lost"));
        write({{file, ""}});
        for (int time = 0; time < 2; ++time) EXPECT_EQ(judge(test + Strings{option, file}).status, 0) << option;
    }
    write({{"r.json", nlohmann::json::parse(read("r.json")).dump(2)}});
    EXPECT_EQ(judge(test + Strings{"--json", "r.json"}).status, 0);
}

}  // namespace
}  // namespace judge
