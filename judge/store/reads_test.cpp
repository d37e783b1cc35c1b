#include "store/reads.h"

#include <gmock/gmock.h>

#include "store/read_log.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

class KeptReads : public testing::Test, public TestFolder {
protected:
    void SetUp() override { write({{"a", "1"}, {"b", "1"}, {"cache/entries-1/.keep", ""}}); }

    /// Returns what a launcher reports of a program that has opened this file.
    Reads opening(const std::string& file) const {
        Reads reads = Reads::parse(joined(
            Strings{'o' + at(file).native(), state_of(at(file), PathUse::opened), kEndOfPaths}, std::string(1, '\0')));
        reads.settle();
        return reads;
    }

    std::string version() const { return ReadLog(cache_, "programs").version(); }

    NoteTaker observer_;
    Cache cache_{at("cache"), mebibytes(1), observer_};
};

TEST_F(KeptReads, AFileThatIsSavedAgainIsNoChange) {
    const Reads reads = opening("a");
    write({{"a", "1"}});
    EXPECT_TRUE(reads.are_unchanged());
    write({{"a", "2"}});
    EXPECT_FALSE(reads.are_unchanged());
}

TEST_F(KeptReads, ATextThatIsCutShortAnywhereIsNotWhole) {
    Reads reads = opening("a");
    reads.add(opening("missing"));
    const std::string text = reads.text();
    EXPECT_TRUE(Reads::parse(text).are_unchanged());
    for (std::size_t size = 0; size < text.size(); ++size)
        EXPECT_FALSE(Reads::parse(text.substr(0, size)).is_whole) << size;
}

TEST_F(KeptReads, ProcessesThatAddToALogAtTheSameTimeKeepEachOthersReads) {
    ReadLog start(cache_, "programs");
    start.add({});
    start.save();
    ReadLog first(cache_, "programs");
    ReadLog second(cache_, "programs");
    first.add(opening("a"));
    second.add(opening("b"));
    first.save();
    second.save();
    EXPECT_EQ(version(), start.version());
    write({{"a", "2"}});
    EXPECT_NE(version(), start.version());
}

TEST_F(KeptReads, ARunThatCouldNotBeWatchedEndsTheVersion) {
    ReadLog log(cache_, "programs");
    log.add(opening("a"));
    log.save();
    ASSERT_EQ(version(), log.version());
    log.add(Reads::parse(""));
    log.save();
    EXPECT_NE(version(), log.version());
}

}  // namespace
}  // namespace judge
