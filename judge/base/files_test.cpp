#include "base/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <string>

#include <gmock/gmock.h>

#include "base/folder_removal.h"
#include "base/leftovers.h"
#include "base/sha256.h"
#include "base/text.h"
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

TEST(Files, WhatAnEndedProcessLeftIsRemovedAndNothingElse) {
    const TestFolder folder;
    // No process id is as large as this.
    const Strings left{"judge-tmp-99999999-abcdef/file", ".judge-draft-99999999-0"};
    const Strings kept{"judge-master/file", "judge-tmp-notes/file", "judge-tmp-99999999-locked/file",
                       own_prefix("judge-tmp-") + "abcdef/file"};
    for (const std::string& name : left + kept) write_atomically(folder.at("old") / name, "");
    fs::rename(folder.at("old"), folder.at("tmp"));
    const Descriptor held(open(folder.at("tmp/judge-tmp-99999999-locked").c_str(), O_RDONLY | O_CLOEXEC));
    mark_as_in_use(held);

    const TemporaryFolder next(folder.at("tmp"));
    write_atomically(folder.at("tmp/file"), "");
    for (const std::string& name : left) EXPECT_FALSE(folder.has("tmp/" + name)) << name;
    for (const std::string& name : kept) EXPECT_TRUE(folder.has("tmp/" + name)) << name;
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
