#include <malloc.h>

#include <new>

#include <gmock/gmock.h>

#include "base/text.h"
#include "input/draft.h"
#include "input/shrink/edited_text.h"
#include "input/shrink/shrink.h"

namespace judge {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

bool has_z(const std::string& text) {
    return contains(text, "Z");
}

TEST(EditedText, RemovingComesBeforeReplacingAndAReplacementMayBeLonger) {
    const std::string_view original = "9 100 9 55 9\n";
    EditedText text(original);
    text.replace(original.substr(11, 1), "1000");
    text.replace(original.substr(6, 1), "77");
    text.remove(original.substr(6, 5));
    text.replace(original.substr(8, 2), "3");
    text.replace(original.substr(2, 3), "4");
    text.replace(original.substr(2, 3), "56");
    text.replace(original.substr(0, 1), "10");
    EXPECT_EQ(std::move(text).text(), "10 4 1000\n");
}

TEST(LargeInput, OfOneCharacterLinesTakesAFewTimesItsSize) {
    const auto allocated = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    std::string text = "400001\n" + repeated("a\nb\n", 70'000) + "Z\n" + repeated("b\na\n", 130'000);
    const std::size_t most = allocated() + 12 * text.size();
    const auto has_room = [&] { return allocated() < most; };
    EXPECT_TRUE(shrink(text, {has_z, false, has_room}));
    EXPECT_EQ(text, "1\nZ\n");
}

TEST(LargeInput, OfATreeIsHalvedInAFewTries) {
    constexpr std::size_t kVertices = 30'000;
    std::string text = std::to_string(kVertices) + '\n';
    for (std::size_t vertex = 2; vertex <= kVertices; ++vertex)
        text += fmt::format("{} {} {}\n", kVertices + 1 - vertex / 2, kVertices + 1 - vertex, vertex == 9 ? 'Z' : 'a');
    const std::size_t size = text.size();
    const input::FormatFile format("f", "n\nrepeat n - 1:\n u v s\nwhere\n1 <= u, v <= n\ntree(u, v)\ns matches [aZ]");
    int steps = 0;
    EXPECT_FALSE(shrink(text, {has_z, false, [&] { return ++steps < 20; }}, {format, false}));
    EXPECT_LT(text.size(), size * 2 / 3);
    EXPECT_EQ(format.misfit_of(text), std::nullopt);
}

TEST(LargeInput, ShowsItsLayoutByOneRareLine) {
    const std::string rounds = repeated("1\n5\n", 10'000);
    EXPECT_EQ(input::draft_format({"20001\n" + rounds + "3\n5 6 7\n" + rounds}).layout,
              "t\nrepeat t:\n    n\n    a[n]\n");
    const std::string queries = repeated("1 50 60\n2 70\n", 10'000);
    EXPECT_THAT(input::draft_format({"40001\n" + queries + "3 80 90\n" + queries}).layout,
                testing::HasSubstr("\n        3 "));
}

TEST(LargeInput, LosesWordsBeyondThoseThatAreLookedAtFirst) {
    std::string text = "9001\n";
    for (int i = 0; i < 9000; ++i) text += replace_all(replace_all(fmt::format("{:b}\n", i % 999), "0", "a"), "1", "b");
    text += "abZab\n";
    EXPECT_TRUE(shrink(text, {has_z}));
    EXPECT_EQ(text, "1\nZ\n");
}

TEST(Shrink, TimeRunsOutInInferenceToo) {
    const std::string first = "4\n1 2 3 4\n";
    std::string text = first;
    int steps = 0;
    EXPECT_FALSE(shrink(text, {[](const std::string&) { return true; }, false, [&] { return ++steps < 8; }}));
    EXPECT_EQ(text, first);
}

TEST(Shrink, KeepsTheBestSoFarWhenMemoryRunsOut) {
    std::string text = "8\n1 2 3 4 5 6 7 9\n";
    const auto still_fails = [&](const std::string& candidate) {
        if (candidate.starts_with('2')) throw std::bad_alloc();
        return true;
    };
    EXPECT_THROW(shrink(text, {still_fails}), std::bad_alloc);
    EXPECT_EQ(text, "4\n1 2 3 4\n");
}

}  // namespace
}  // namespace judge
