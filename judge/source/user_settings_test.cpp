#include "source/user_settings.h"

#include <gmock/gmock.h>

#include "source/source_type.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

Language new_language(const std::string& name, const std::string& more) {
    const std::string text = fmt::format("languages:\n  {}: {{extensions: x, tools: t, run: r, {}}}", name, more);
    return read_user_settings(ConfigValue::parse(text, "f")).languages.back();
}

TEST(UserSettings, ANewLanguageCanHaveWhatTheBuiltInOnesHave) {
    const Language own = new_language(
        "own", "include_flag: -J, include_variable: V, precompiled_header: h, named_after_class: yes, syntax: python");
    EXPECT_EQ(own.include_flag + own.include_variable + own.precompiled_header, "-JVh");
    EXPECT_TRUE(own.named_after_class);
    EXPECT_EQ(own.syntax, Syntax::python);
    EXPECT_EQ(new_language("python2", "").syntax, Syntax::python);
    EXPECT_EQ(new_language("d", "").syntax, Syntax::c_like);
    EXPECT_EQ(error_from([] { new_language("own", "syntax: lisp"); }), "f:2: syntax should be c or python");
}

TEST(UserSettings, AFlagWithCommasStaysWholeInAList) {
    const auto flags = [](const std::string& list) { return joined(new_language("own", "flags: " + list).flags, " "); };
    EXPECT_EQ(flags("[-DLOCAL, -fsanitize=address,undefined, -g]"), "-DLOCAL -fsanitize=address,undefined -g");
    EXPECT_EQ(flags("[-fsanitize=address, undefined,float-cast-overflow]"),
              "-fsanitize=address,undefined,float-cast-overflow");
    EXPECT_EQ(flags("[-Wl,-z,stack-size=9,-O2]"), "-Wl,-z,stack-size=9 -O2");
    EXPECT_EQ(flags("[-O2,-Wall,-I,lib,-DN=1,more.cpp]"), "-O2 -Wall -I lib -DN=1 more.cpp");
    EXPECT_EQ(flags("[-Dmode=fast, 'build', '-Wl,-z,now', lib.a]"), "-Dmode=fast build -Wl,-z,now lib.a");
}

TEST(SourceTypes, LetterCaseCountsOnlyWhereItTellsTwoApart) {
    EXPECT_EQ(source_type_of("a.C").kattis_name, "C++");
    EXPECT_EQ(source_type_of("a.c").kattis_name, "C");
    EXPECT_EQ(source_type_of("A.PY").entry_file, "__main__.py");
    EXPECT_EQ(source_type_of("a.Zig").extensions, Strings{".zig"});
}

}  // namespace
}  // namespace judge
