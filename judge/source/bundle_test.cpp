#include "source/bundle.h"

#include <random>

#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/child.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

class Bundling : public testing::Test, public TestFolder {
protected:
    std::string bundled() const { return bundle(at("a.cpp"), {at("include")}).text; }

    Strings preprocessed(const std::string& file, const std::string& flag) const {
        const Ran ran = Child({{"g++", "-E", "-P", "-Iinclude", flag, file}, top()}).wait();
        EXPECT_EQ(ran.status, 0) << ran.err;
        return split_words(ran.out);
    }

    /// The compiler must see the same in both, whether or not X is defined.
    void expect_same_meaning() const {
        write({{"alone/b.cpp", bundled()}});
        for (const char* flag : {"-DX", "-UX"})
            EXPECT_EQ(preprocessed("alone/b.cpp", flag), preprocessed("a.cpp", flag)) << read("alone/b.cpp");
    }
};

TEST_F(Bundling, AFileWithNoLocalHeaderComesOutUnchanged) {
    const std::string source =
        "\xEF\xBB\xBF#include \"stdio.h\"\r\n// \\\r\n#include \"x.h\"\r\n/*\n#include \"x.h\"\n*/ auto s = "
        "R\"(\n#include \"x.h\"\n)\";";
    write({{"a.cpp", source}, {"x.h", "x"}});
    EXPECT_EQ(bundled(), source);
}

TEST_F(Bundling, AGuardedHeaderGoesInOnce) {
    write({{"a.cpp",
            "#include <lib/x.h> /* why\n not */\n#include \"y.h\"\n  # include \"y.h\"\n#include <lib/x.h>\nint n = "
            "1'000; // '\n"},
           {"include/lib/x.h", "\xEF\xBB\xBF#pragma once\r\nint x; // no line end"},
           {"y.h", "// y\n#if !defined(Y)\n#define Y\n#include \"include/lib/../lib/x.h\"\nint y;\n#endif\n"}});
    expect_same_meaning();
    EXPECT_EQ(bundled(),
              "int x; // no line end\n /* why\n not */\n// y\n#if !defined(Y)\n#define Y\nint y;\n#endif\n  int n = "
              "1'000; // '\n");
}

TEST_F(Bundling, RandomWebsOfHeadersKeepTheirMeaning) {
    std::mt19937 random(1);
    for (int round = 0; round < 25; ++round) {
        constexpr unsigned kHeaders = 4;
        const auto includes = [&](unsigned least) {
            std::string text;
            for (int i = 0; i < 3 && least < kHeaders; ++i) {
                const auto one = [&] {
                    return fmt::format("#include \"{}.h\"\n", least + random() % (kHeaders - least));
                };
                const auto kind = random() % 4;
                text += kind == 0 ? "#ifdef X\n" + one() + "#endif\n"
                                  : (kind == 1 ? "#ifndef X\n" + one() + "#else\n" + one() + "#endif\n" : one());
            }
            return text;
        };
        for (unsigned i = 0; i < kHeaders; ++i) {
            const auto kind = random() % 4;
            const std::string body = includes(kind == 0 ? i + 1 : 0) + fmt::format("int v{};\n", i);
            // Two headers may share a guard by mistake.
            const std::string guarded = fmt::format("#ifndef G{0}\n#define G{0}\n{1}#endif\n", random() % 6, body);
            write({{fmt::format("{}.h", i), kind == 0 ? body : (kind == 1 ? guarded : "#pragma once\n" + body)}});
        }
        write({{"a.cpp", includes(0)}});
        expect_same_meaning();
    }
}

TEST_F(Bundling, RarerGuardsKeepTheirMeaning) {
    write({{"a.cpp",
            "#if __has_include(\"x.h\") && !__has_include(<none.h>)\n#include \"x.h\"\n#include \"x.h\"\n#endif\n"}});
    for (const char* header :
         {"#ifndef G\n#define G\nint x;\n#undef G\n#endif\n", "#ifdef X\n#pragma once\n#endif\nint x;\n",
          "#ifndef G\n#include <float.h>\n#define G\n#include \"x.h\"\nint x;\n#endif\n"}) {
        write({{"x.h", header}});
        expect_same_meaning();
    }
}

TEST_F(Bundling, ACycleWithoutGuardsIsNamed) {
    write({{"a.cpp", "#include \"x.h\"\n"}, {"x.h", "#include \"x.h\"\n"}});
    EXPECT_THAT(error_from([&] { bundled(); }), testing::HasSubstr("x.h includes itself"));
}

}  // namespace
}  // namespace judge
