#include "base/encoding.h"

#include <string>

#include <gmock/gmock.h>

#include "testing/playground.h"

namespace judge {
namespace {

std::string cleaned(const std::string& bytes) {
    const Playground playground;
    playground.write({{"file", bytes}});
    const std::string text = read_file(open_clean(playground.at("file"), playground.at("spare")).path);
    EXPECT_EQ(playground.read("file"), bytes);
    return text;
}

TEST(Encoding, FilesAsPeopleSaveThemReadAsCleanOnes) {
    using namespace std::string_literals;
    for (const std::string& saved : {"1 2\n"s,
                                     "\xEF\xBB\xBF"
                                     "1 2\r\n"s,
                                     "1 2\r"s,
                                     "\xFF\xFE"
                                     "1\0 \0"
                                     "2\0\r\0\n\0"s,
                                     "\xFE\xFF\0"
                                     "1\0 \0"
                                     "2\0\n"s,
                                     "1\0 \0"
                                     "2\0\n\0"s}) {
        EXPECT_EQ(cleaned(saved), "1 2\n");
    }
}

TEST(Encoding, ALineEndMayStraddleTwoBlocks) {
    const std::string start((1 << 16) - 1, 'x');
    EXPECT_TRUE(cleaned(start + "\r\ny") == start + "\ny");
}

TEST(Encoding, BinaryFilesAreLeftAlone) {
    using namespace std::string_literals;
    EXPECT_EQ(cleaned("\1\0\r\n\2"s), "\1\0\r\n\2"s);
}

}  // namespace
}  // namespace judge
