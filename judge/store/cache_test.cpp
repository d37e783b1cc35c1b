#include "store/cache.h"

#include <chrono>
#include <string>

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(Cache, EvictsWhatWasUnusedLongestButNeverWhatIsHeld) {
    const TestFolder home;
    NoteTaker observer;
    Cache cache(home.top(), kibibytes(350), observer);
    int age = 10;
    const auto store = [&](const char* key) {
        CacheEntry entry =
            cache.store(key, [](const fs::path& folder) { write_file(folder / "file", std::string(100 << 10, 'x')); });
        fs::last_write_time(entry.folder, fs::file_time_type::clock::now() - std::chrono::minutes(age--));
        return entry;
    };
    const CacheEntry held = store("a");
    for (const char* key : {"b", "c", "d"}) store(key);
    EXPECT_TRUE(cache.find("a") && cache.find("c") && cache.find("d"));
    EXPECT_FALSE(cache.find("b"));
}

TEST(Cache, WorkspacesAreMeasuredOnceInEachCommand) {
    const TestFolder home;
    NoteTaker observer;
    Cache cache(home.top(), mebibytes(4), observer);
    write_file(cache.workspace("large").folder / "file", std::string(5 << 20, 'x'));
    cache.workspace("other");
    EXPECT_TRUE(cache.find_unchecked("large"));

    Cache later(home.top(), mebibytes(4), observer);
    later.workspace("other");
    later.trim_if_due();
    EXPECT_FALSE(later.find_unchecked("large"));
}

TEST(Cache, WhatSeparateCommandsAddIsCountedTogether) {
    const TestFolder home;
    NoteTaker observer;
    const Bytes capacity = mebibytes(4);
    for (int command = 0; command < 80; ++command) {
        Cache(home.top(), capacity, observer).store(std::to_string(command), [](const fs::path& folder) {
            write_file(folder / "file", std::string(100 << 10, 'x'));
        });
    }
    const Bytes size = Cache(home.top(), capacity, observer).size();
    EXPECT_GT(size.count, capacity.count * 7 / 8);
    EXPECT_LT(size.count, capacity.count * 9 / 8);
}

}  // namespace
}  // namespace judge
