#include "toolchain/warnings.h"

#include <gmock/gmock.h>

#include "testing/test_folder.h"

namespace judge {
namespace {

TEST(Warnings, EachCompilersComeOutAlike) {
    const TestFolder folder;
    folder.write({{"a", ""}});
    const std::string file = folder.at("a");
    for (const char* form :
         {"{0}: In function 'f':\n{0}:3:5: warning: odd [-Wodd]\n    3 | x\n{0}:3:9: warning: odd\n",
          "warning: odd\n --> {0}:3:5\n  |\n\nwarning: 1 warning emitted\n", "{0}(3,5) Warning: odd\n",
          "{0}(3,5): warning CS0162: odd\n", "{0}:3:5-9: warning: [-Wodd]\n    odd\n", "{0}:3: SyntaxWarning: odd\n"})
        EXPECT_EQ(warnings_about(folder.top(), fmt::format(fmt::runtime(form), file)), Strings{file + ":3: odd"})
            << form;
}

TEST(Warnings, ThoseAboutOtherFilesAreLeftOut) {
    const TestFolder folder;
    folder.write({{"own/a.cpp", ""}, {"library/b.h", ""}});
    EXPECT_EQ(warnings_about(folder.at("own"),
                             folder.at("library/b.h").native() + ":1:1: warning: odd\ncc1plus: warning: odd\n"),
              Strings());
}

}  // namespace
}  // namespace judge
