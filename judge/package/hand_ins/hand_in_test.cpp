#include "package/hand_ins/hand_in.h"

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(HandIns, ArchivesInsideTheClassShareItsLimitAndTheirByProductsCostNothing) {
    const TestFolder folder;
    folder.write({{"work/a.py", std::string(3000, '#')}, {"work/node_modules/large", std::string(100'000, 'x')}});
    fs::create_directory(folder.at("class"));
    for (const char* zip : {"class/ann.zip", "class/bo.zip"}) pack(folder.at("work"), folder.at(zip));
    pack(folder.at("class"), folder.at("all.zip"));

    Download download(folder.at("all.zip"));
    EXPECT_EQ(download.allowance.bytes.count, 2 * fs::file_size(folder.at("class/ann.zip")));
    download.allowance.most_bytes.count = download.allowance.bytes.count + 5000;
    const std::vector<Language> languages = built_in_languages();
    NoteTaker observer;
    Cache cache(folder.at("cache"), mebibytes(1), observer);
    const Gathering gathering{download, languages, cache, observer, true};
    const Roster roster = read_roster(download, Problem(), "", languages);
    EXPECT_EQ(shown(gather(roster.students.at(0), {}, gathering).source), "all.zip/ann.zip/a.py");
    EXPECT_THAT(error_from([&] { gather(roster.students.at(1), {}, gathering); }),
                testing::StartsWith("with the rest of the class, bo.zip unpacks to more than the limit"));
}

}  // namespace
}  // namespace judge
