#include "package/new_case.h"

#include <thread>

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(NewCases, ThatAreSavedAtTheSameTimeAreAllKeptWithTheirOwnAnswers) {
    const TestFolder folder;
    std::array<std::array<fs::path, 20>, 8> paths;
    const auto text_for = [](const fs::path& slot) { return fmt::format("{}\n", fmt::ptr(&slot)); };
    std::vector<std::jthread> savers;
    savers.reserve(paths.size());
    for (auto& own : paths) {
        savers.emplace_back([&] {
            for (fs::path& path : own)
                path = write_new_case(folder.at("new"), "saved", {text_for(path), text_for(path), true});
        });
    }
    savers.clear();

    for (const auto& own : paths) {
        for (const fs::path& path : own) {
            ASSERT_EQ(read_file(path), text_for(path));
            ASSERT_EQ(read_file(fs::path(path).replace_extension(".ans")), text_for(path));
        }
    }
}

}  // namespace
}  // namespace judge
