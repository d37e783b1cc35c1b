#include "package/hand_ins/site_names.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(SiteNames, TellTheStudentFromTheFile) {
    for (const auto& [name, expected] : {
             std::pair("Ann Lee_17_assignsubmission_file", "Ann Lee_17|"),
             {"Ann Lee_17_assignsubmission_file_", "Ann Lee_17|"},
             {"Zoë_18_assignsubmission_file_my_1_2_sum.py", "Zoë_18|my_1_2_sum.py"},
             {"Team A-Ann Lee_17_assignsubmission_onlinetext_onlinetext.html", "Team A-Ann Lee_17|onlinetext.html"},
             {"Default group_assignsubmission_file", "Default group|"},
             {"leeann_41_701_part_1_2_a.py", "leeann_41|part_1_2_a.py"},
             {"müller_LATE_42_702_a b.c", "müller_LATE_42|a b.c"},
             {"LATE_anon_aB3xZ_703_a.py", "LATE_anon_aB3xZ|a.py"},
             {"leeann_41_text.html", "leeann_41|text.html"},
             {"leeann_41_link.html", "leeann_41|link.html"},
             {"ann_1_sum.py", "none"},
             {"ann_2026_01_sum.py", "none"},
             {"ann_1_2.py", "none"},
         }) {
        const std::optional<SiteName> read = read_site_name(name);
        EXPECT_EQ(read ? read->student + '|' + read->file : "none", expected) << name;
    }
}

TEST(SiteNames, ALaterUploadHasAnEndingThatTheFirstLacks) {
    EXPECT_EQ(name_at_first_upload("Sum-1.java"), "Sum.java");
    EXPECT_EQ(name_at_first_upload("a-2-1.tar.gz"), "a.tar.gz");
    EXPECT_EQ(name_at_first_upload("a-0b9c7d2e-1f34-4a56-8b78-9c0d1e2f3a4b.py"), "a.py");
    EXPECT_EQ(name_at_first_upload("sum-2026.py"), "sum-2026.py");
}

}  // namespace
}  // namespace judge
