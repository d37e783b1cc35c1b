#include "toolchain/dependencies.h"

#include <gmock/gmock.h>

#include "base/interrupt.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

/// A compiler's own header, which is known by its path, and a folder that is searched before it.
class HeadersRead : public testing::Test, public TestFolder {
protected:
    void SetUp() override {
        write({{header_, "old"}, {"mine/bits/other.h", ""}});
        let_file_times_move();
    }

    static void let_file_times_move() { sleep_for(std::chrono::milliseconds(25)); }

    std::string key() const {
        Sha256 hash;
        add_fingerprints(hash, {at(header_)}, {at("mine")});
        return hash.finish();
    }

    const std::string header_ = "gcc/include/c++/12/bits/all.h";
};

TEST_F(HeadersRead, AnEditCountsEvenWithTheSameSizeAndDate) {
    const std::string before = key();
    const fs::file_time_type date = fs::last_write_time(at(header_));
    write_file(at("marker"), "");
    EXPECT_FALSE(changed_since(at("marker"), {at(header_)}));
    write_file(at(header_), "new");
    fs::last_write_time(at(header_), date);
    EXPECT_NE(key(), before);
    let_file_times_move();
    EXPECT_TRUE(changed_since(at("marker"), {at(header_)}));
}

TEST_F(HeadersRead, ANewHeaderCountsOnlyIfItCouldShadowOne) {
    const std::string before = key();
    write({{"mine/notes.h", ""}, {"mine/bits/more.h", ""}});
    EXPECT_EQ(key(), before);
    write({{"mine/bits/all.h", ""}});
    EXPECT_NE(key(), before);
}

}  // namespace
}  // namespace judge
