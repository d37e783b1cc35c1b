#include "base/files.h"

#include <sys/stat.h>

#include <string>

#include <gmock/gmock.h>

#include "base/folder_removal.h"
#include "base/sha256.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(Files, APendingFileLeavesNoTraceUnlessCommitted) {
    const TestFolder folder;
    folder.write({{"file", "old"}});
    PendingFile(folder.at("file")).write("new");
    EXPECT_EQ(folder.read("file"), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.top()), {}), 1);
}

TEST(Files, ANamedPipeIsRefusedWithoutWaiting) {
    const TestFolder folder;
    ASSERT_EQ(mkfifo(folder.at("pipe").c_str(), 0600), 0);
    EXPECT_THAT(error_from([&] { read_file(folder.at("pipe")); }), testing::HasSubstr("not a regular file"));
}

TEST(Files, RemovingAFolderFollowsNoLinkAndMindsNoDepth) {
    const TestFolder folder;
    std::string deep = "doomed";
    for (int i = 0; i < 200; ++i) deep += "/d";
    folder.write({{"kept/file", "abc"}, {deep + "/file", ""}});
    fs::create_directory_symlink(folder.at("kept"), folder.at("doomed/link"));
    fs::permissions(folder.at("doomed/d"), fs::perms::none);
    EXPECT_TRUE(remove_folder(folder.at("doomed").c_str()));
    EXPECT_EQ(sha256_of_file(folder.at("kept/file")),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace judge
