#include "base/files.h"

#include <sys/stat.h>

#include <string>

#include <gmock/gmock.h>

#include "base/folder_removal.h"
#include "base/sha256.h"
#include "testing/playground.h"

namespace judge {
namespace {

TEST(Files, APendingFileLeavesNoTraceUnlessCommitted) {
    const Playground playground;
    playground.write({{"file", "old"}});
    PendingFile(playground.at("file")).write("new");
    EXPECT_EQ(playground.read("file"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(playground.top()), {}), 1);
}

TEST(Files, ANamedPipeIsRefusedWithoutWaiting) {
    const Playground playground;
    ASSERT_EQ(mkfifo(playground.at("pipe").c_str(), 0600), 0);
    EXPECT_THAT(error_from([&] { read_file(playground.at("pipe")); }), testing::HasSubstr("not a regular file"));
}

TEST(Files, RemovingAFolderFollowsNoLinkAndMindsNoDepth) {
    const Playground playground;
    std::string deep = "doomed";
    for (int i = 0; i < 200; ++i) deep += "/d";
    playground.write({{"kept/file", "abc"}, {deep + "/file", ""}});
    fs::create_directory_symlink(playground.at("kept"), playground.at("doomed/link"));
    fs::permissions(playground.at("doomed/d"), fs::perms::none);
    EXPECT_TRUE(remove_folder(playground.at("doomed").c_str()));
    EXPECT_EQ(sha256_of_file(playground.at("kept/file")),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace judge
