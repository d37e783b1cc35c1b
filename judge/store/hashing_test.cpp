#include "store/hashing.h"

#include <set>
#include <string>

#include <gmock/gmock.h>

#include "base/sha256.h"
#include "store/file_stamp.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(FolderHash, ChangesWithNamesContentsModesAndLinks) {
    const TestFolder folder;
    folder.write({{"a/file", "1"}, {"b/file", "2"}});
    std::set<std::string> seen;
    const auto is_new = [&] { return seen.insert(hash_of_folder(folder.top(), sha256_of_file)).second; };
    EXPECT_TRUE(is_new());
    folder.write({{"a/file", "1"}});
    EXPECT_FALSE(is_new());
    folder.write({{"a/file", "3"}});
    EXPECT_TRUE(is_new());
    fs::rename(folder.at("a/file"), folder.at("a/.hidden"));
    EXPECT_TRUE(is_new());
    fs::permissions(folder.at("b/file"), fs::perms::owner_exec, fs::perm_options::add);
    EXPECT_TRUE(is_new());
    for (const char* target : {"a", "b", "."}) {
        fs::remove(folder.at("link"));
        fs::create_directory_symlink(target, folder.at("link"));
        EXPECT_TRUE(is_new()) << target;
    }
}

TEST(FolderHash, IgnoresWhereTheFolderLiesAndWhatIsLeftOut) {
    const TestFolder folder;
    folder.write({{"a/file", "1"}, {"b/file", "1"}, {"b/logs/file", "2"}});
    const auto is_log = [](const fs::path& path) { return path.filename() == "logs"; };
    EXPECT_EQ(hash_of_folder(folder.at("a"), sha256_of_file), hash_of_folder(folder.at("b"), sha256_of_file, {is_log}));

    const std::string shallow = hash_of_folder(folder.at("b"), sha256_of_file, {.is_deep = false});
    folder.write({{"b/logs/file", "3"}});
    EXPECT_EQ(hash_of_folder(folder.at("b"), sha256_of_file, {.is_deep = false}), shallow);
    folder.write({{"b/more/file", "3"}});
    EXPECT_NE(hash_of_folder(folder.at("b"), sha256_of_file, {.is_deep = false}), shallow);
}

TEST(FileStamps, ShowAFileReplacedByOneOfTheSameSizeAndDate) {
    const TestFolder folder;
    folder.write({{"file", "1"}, {"other", "2"}});
    fs::last_write_time(folder.at("other"), fs::last_write_time(folder.at("file")));
    FileHashes hashes;
    EXPECT_EQ(hashes.of_file(folder.at("file")), sha256_of_file(folder.at("file")));
    EXPECT_EQ(hashes.a_changed_file(), "");
    const std::string before = FileHashes(FileHashes::By::stamps).of_file(folder.at("file"));
    EXPECT_EQ(before, stamped_path(folder.at("file")));
    const std::string as_library = hash_of_folder(folder.at("file"), kByStamps);

    fs::rename(folder.at("other"), folder.at("file"));
    EXPECT_NE(stamped_path(folder.at("file")), before);
    EXPECT_NE(hash_of_folder(folder.at("file"), kByStamps), as_library);
    EXPECT_EQ(hashes.a_changed_file(), folder.at("file"));
}

}  // namespace
}  // namespace judge
