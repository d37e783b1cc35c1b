#include "package/archive.h"

#include <string>

#include <gmock/gmock.h>

#include "testing/child.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

using testing::HasSubstr;

class Zips : public testing::Test, public TestFolder {
protected:
    /// Unpacks what Python's zipfile makes of `steps`, and returns the message.
    std::string unpacked(const std::string& steps) const {
        const std::string program =
            "import zipfile\nz = zipfile.ZipFile('a.zip', 'w', zipfile.ZIP_DEFLATED)\n"
            "def link(name, to):\n i = zipfile.ZipInfo(name); i.external_attr = 0o120777 << 16; z.writestr(i, to)\n" +
            steps + "\nz.close()";
        EXPECT_EQ(Child({{"python3", "-c", program}, top()}).wait().status, 0);
        fs::remove_all(at("deep"));
        return error_from([&] { unpack(at("a.zip"), at("deep/out")); });
    }
};

TEST_F(Zips, NamesInAnyScriptAndLinksInsideAreKept) {
    EXPECT_EQ(unpacked("z.writestr('d\\\\\\u0442.in', 'x'); link('d/2.in', '../d/\\u0442.in')"), "no error");
    EXPECT_EQ(read("deep/out/d/2.in"), "x");
}

TEST_F(Zips, ANameThatIsNotInUtf8IsInTheCodePageOfWindows) {
    EXPECT_EQ(unpacked("z.writestr('MXller', 'x')"), "no error");
    write({{"old.zip", replace_all(read("a.zip"), "MXller", "M\x81ller")}});
    unpack(at("old.zip"), at("old"));
    EXPECT_EQ(read("old/Müller"), "x");
}

TEST_F(Zips, NothingIsWrittenOrReadOutside) {
    write({{"secret", "s"}});
    for (const char* steps : {"z.writestr('../../evil', 'x')", "z.writestr('..\\\\..\\\\evil', 'x')",
                              "import os; z.writestr(os.getcwd() + '/evil', 'x')", "link('1.in', '../../secret')",
                              "link('1.in', '/etc/passwd')", "link('a', '.'); link('b', 'a/a/../../secret')"}) {
        EXPECT_THAT(unpacked(steps), HasSubstr("outside")) << steps;
    }
    EXPECT_THAT(unpacked("link('up', '../..'); z.writestr('up/evil', 'x')"), HasSubstr("the link up"));
    EXPECT_FALSE(has("evil"));
}

TEST_F(Zips, ASizePastTheLimitIsRefusedBeforeAnythingIsWritten) {
    EXPECT_THAT(unpacked("for n in 'abcde':\n z.writestr(n, 'x'); i = z.getinfo(n); i.file_size = 2000000000; "
                         "z.fp.seek(i.header_offset); z.fp.write(i.FileHeader()); z.fp.seek(0, 2)"),
                HasSubstr("limit of 8"));
    EXPECT_FALSE(has("deep"));
}

TEST_F(Zips, DamageIsNamed) {
    EXPECT_THAT(unpacked("z.writestr('a', '1'); z.writestr('./a', '2')"), HasSubstr("holds a twice"));
    EXPECT_EQ(unpacked("z.writestr('a', 'abcdef', zipfile.ZIP_STORED)"), "no error");
    std::string bytes = read("a.zip");
    write({{"cut.zip", bytes.substr(0, 50)}, {"flipped.zip", bytes.replace(bytes.find("abcdef"), 1, "X")}});
    EXPECT_THAT(error_from([&] { unpack(at("cut.zip"), at("1")); }), HasSubstr("only a part of one"));
    EXPECT_THAT(error_from([&] { unpack(at("flipped.zip"), at("2")); }), HasSubstr("is damaged"));
}

}  // namespace
}  // namespace judge
