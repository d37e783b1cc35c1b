#include "input/core/packed_list.h"

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "input/core/columns.h"
#include "kit/kit.h"

namespace judge::input {
namespace {

TEST(PackedList, HoldsWhatAVectorDoesWhateverTheSpreadOfItsValues) {
    kit::Random random(1);
    PackedList<Integer> packed;
    std::vector<Integer> plain;
    for (const int bits : {0, 8, 9, 31, 64, 122}) {
        for (int added = 0; added < 5000; ++added) {
            plain.push_back(((Integer{1} << bits) - 1) * (random.below(3) == 0 ? -1 : 0) + 7);
            packed.push_back(plain.back());
        }
        plain.resize(plain.size() - 1000 - random.below(100));
        packed.truncate(plain.size());
        packed.truncate(plain.size() + 1);
        ASSERT_EQ(packed.size(), plain.size());
        for (std::size_t at = 0; at < plain.size(); ++at) ASSERT_TRUE(packed[at] == plain[at]) << bits << ' ' << at;
    }
}

TEST(Columns, WordsOfAnyLengthKeepTheirOrder) {
    const std::vector<std::string> words{
        "a",           {"a\0", 2}, "aa",  "abcdefghijk", "abcdefghijka", "abcdefghijka", "abcdefghijkb",
        "abcdefghijl", "b",        "\xff"};
    const Column column = column_of_words(words.size(), [&](std::size_t at) { return std::string_view(words[at]); });
    for (std::size_t at = 1; at < words.size(); ++at)
        EXPECT_TRUE(words[at - 1] == words[at] ? column[at - 1] == column[at] : column[at - 1] < column[at]) << at;
}

TEST(Columns, ARepeatIsFoundAfterAGreatManyRows) {
    constexpr std::size_t kDistinct = 70'000;
    std::vector<Column> columns(1);
    for (std::size_t row = 0; row < kDistinct + 10; ++row) columns[0].push_back(row % kDistinct);
    EqualRows rows(columns);
    for (std::size_t row = 0; row < columns[0].size(); ++row) ASSERT_EQ(rows.first_like(row), row % kDistinct);
}

}  // namespace
}  // namespace judge::input
