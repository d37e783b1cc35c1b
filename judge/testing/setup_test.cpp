#include <gmock/gmock.h>

#include "base/installation.h"
#include "base/paths.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

/// scripts/setup.sh on a system whose tools are stand-ins, and which lacks one package.
class SetupScript : public EndToEnd {
protected:
    static std::string compiler(const std::string& name, int version, int glibc = 36, int linux_minor = 13) {
        return script(
            fmt::format("printf '#define %s\\n' '{} {}' '__GLIBC__ 2' '__GLIBC_MINOR__ {}' 'LINUX_VERSION_CODE {}'",
                        name, version, glibc, 5 << 16 | linux_minor << 8));
    }

    Ran install_with(const FileTexts& changes) const {
        write({{"bin/c++", compiler("__GNUC__", 12)},
               {"bin/meson", script("echo 1.10.0")},
               {"bin/getconf", script("echo glibc 2.36")},
               {"bin/sudo", script("exec \"$@\"")},
               {"bin/apt-get", script("echo \"$@\" >>apt.log")}});
        write(changes);
        const char* const line = "set -euo pipefail; source \"$0\"; install_missing wanted program:not-there";
        return Child({{"bash", "-c", line, installation().kit / "scripts/setup.sh"},
                      top(),
                      {{"PATH", at("bin").native() + ':' + from_environment("PATH")}, {"CXX", ""}}})
            .wait();
    }
};

TEST_F(SetupScript, ARecentSystemGetsWhatItLacks) {
    for (const FileTexts& tools :
         {FileTexts(), FileTexts{{"bin/c++", script("exit 127")}, {"bin/meson", script("exit 127")}},
          FileTexts{{"bin/c++", compiler("__GNUC__ 4' '__clang_major__", 16, 34)}}}) {
        write({{"apt.log", ""}});
        const Ran ran = install_with(tools);
        EXPECT_EQ(ran.status, 0) << ran.err;
        EXPECT_THAT(read("apt.log"), testing::ContainsRegex("install .* wanted"));
    }
}

TEST_F(SetupScript, AnOldSystemIsToldSoBeforeAnythingIsInstalled) {
    for (const auto& [tool, text, cause] : {std::tuple("bin/meson", script("echo 0.61.2"), "Meson 0.61.2, and 1.0.0"),
                                            {"bin/c++", compiler("__GNUC__", 9), "GCC 9, and 12"},
                                            {"bin/c++", compiler("__clang_major__", 14), "Clang 14, and 16"},
                                            {"bin/c++", compiler("__GNUC__", 12, 31), "glibc 2.31, and 2.34"},
                                            {"bin/c++", compiler("__GNUC__", 12, 36, 4), "Linux 5.4, and 5.13"},
                                            {"bin/getconf", script("echo glibc 2.35"), "glibc 2.35, and 2.36"}}) {
        const Ran ran = install_with({{tool, text}});
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, AllOf(HasSubstr("too old"), HasSubstr(cause), HasSubstr(".tar.gz")));
        EXPECT_FALSE(has("apt.log"));
    }
}

}  // namespace
}  // namespace judge
