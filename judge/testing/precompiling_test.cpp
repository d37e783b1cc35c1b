#include <algorithm>

#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"
#include "toolchain/toolchain.h"

namespace judge {
namespace {

/// Builds each source as it is built for a user, and again without precompiling.
class Precompiling : public EndToEnd {
protected:
    Build build(const std::string& settings, const std::string& cache) {
        const std::string yaml = fmt::format("languages: {{cpp: {{tools: ['{}'], extra_flags: ['-I{}'], {}}}}}",
                                             at("c++").native(), at("lib").native(), settings);
        // The compiler is to log its calls.
        Toolchain toolchain(read_user_settings(ConfigValue::parse(yaml, "f")), at(cache), observer_, Containment::off);
        return toolchain.build({.source = at("a.cpp")});
    }

    /// Has `compiler` precompile the opening of this source.
    void prepare(const std::string& source, const std::string& compiler = "g++") {
        write({{"c++", script(fmt::format("echo \"$@\" >>{}; exec {} \"$@\"", at("calls").native(), compiler))},
               {"a.cpp", source}});
        ASSERT_TRUE(build("", ".cache").program);
        const auto is_built = [&] {
            return std::ranges::any_of(list_folder(at(".cache/entries-1")),
                                       [](const fs::path& entry) { return is_there(entry / "built"); });
        };
        // It is built at a low priority, and the other tests keep the cores busy.
        ASSERT_TRUE(eventually(is_built) || eventually(is_built));
    }

    /// Expects the same program and messages both ways. True if it took one compilation, with a precompiled header.
    bool is_precompiled(const std::string& source) {
        write({{"a.cpp", source}});
        const std::string plain = summary(build("precompiled_header: ''", "plain"));
        write({{"calls", ""}});
        EXPECT_EQ(summary(build("", ".cache")), plain);
        const std::string calls = read("calls");
        Strings compilations;
        for (const std::string_view call : split(calls, '\n')) {
            if (contains(call, "a.cpp")) compilations.emplace_back(call);
        }
        return compilations.size() == 1 && contains(compilations.front(), "-include");
    }

    static std::string summary(const Build& built) {
        if (!built.program) return built.diagnostics;
        return built.program->warnings + sha256_of_file(built.program->entry.folder / "program");
    }

    NoteTaker observer_;
};

const std::string kVector = "#include <vector>\n#include <cassert>\n";
const std::string kMain = "int main() { return 0; }\n";

TEST_F(Precompiling, TheWholeLibraryIsSkippedOnlyWhereItHasBeenPrecompiled) {
    const std::string everything = "#include <bits/stdc++.h>\n";
    prepare(everything + kMain);
    EXPECT_TRUE(
        is_precompiled(everything + "#ifdef JUDGE_HAS_UMBRELLA\n#error\n#endif\nstd::map<int, int> m;\n" + kMain));
    // The second include reads <cassert> again.
    EXPECT_TRUE(is_precompiled(everything + "int a;\n#define NDEBUG\n" + everything + "int main() { assert(a); }\n"));
}

TEST_F(Precompiling, AnIncludeOfTheWholeLibraryInABranchThatIsNotTakenSkipsNothing) {
    const std::string top = kVector + "#ifdef NEVER\n#include <bits/stdc++.h>\n#endif\n";
    prepare(top + kMain);
    EXPECT_TRUE(is_precompiled(top + "int a;\n#include <bits/stdc++.h>\nstd::map<int, int> m;\n" + kMain));
}

TEST_F(Precompiling, PragmasAndMacrosMeanWhatTheyDoWithout) {
    const std::string top = "#pragma GCC optimize(\"Ofast\")\n#ifndef NDEBUG\n#define NDEBUG\n#endif\n" + kVector;
    prepare(top + kMain);
    EXPECT_TRUE(is_precompiled("// Another problem.\n" + top + R"(
#ifdef __FAST_MATH__
int is_fast = 1;
#endif
double x = 1, global = (x + 1e16) - 1e16;
double in_function(double y) { return (y + 1e16) - 1e16; }
int main(int count, char**) {
    assert(count == __LINE__);
    if (count)
        x = 2;
        x = __LINE__;
})"));
    EXPECT_TRUE(is_precompiled("\n\n" + top + "int main() { std::vector<int>().push_back(); }\n"));
}

TEST_F(Precompiling, TheNamesThatInstantiateStringsAreFreeForTheSource) {
    const std::string top = "#define Chars 1\n#define whole 2\n#include <string>\n";
    prepare(top + kMain);
    EXPECT_TRUE(is_precompiled(top + "int String = Chars, text = whole;\n" + kMain));
}

TEST_F(Precompiling, AnErrorThatSpeaksOfAConflictTakesOneCompilation) {
    prepare(kVector + kMain);
    EXPECT_TRUE(is_precompiled(kVector + "int main() { return std::max(1L, 0); }\n"));
}

TEST_F(Precompiling, ClangGivesTheSameProgramAndErrors) {
    if (!find_on_path("clang++")) GTEST_SKIP() << "clang++ is not installed";
    prepare("#define K 0\n" + kVector + kMain, "clang++");
    EXPECT_TRUE(is_precompiled("\n#define K 0\n" + kVector + "int main() { assert(K); }\n"));
    EXPECT_TRUE(is_precompiled("\n#define K 0\n" + kVector + "int main() { std::vector<int>().push_back(); }\n"));
}

TEST_F(Precompiling, AMacroThatAHeaderReplacesIsLeftToTheCompiler) {
    const std::string top = "#define assert(x) 1\n" + kVector;
    prepare(top + kMain);
    EXPECT_FALSE(is_precompiled(top + "int main() { assert(false); }\n"));
}

TEST_F(Precompiling, NoHeaderGoesStale) {
    const std::string source = "#include \"k.h\"\nint main() { return K; }\n";
    write({{"k.h", kVector + "#define K 3\n"}});
    prepare(source);
    write({{"k.h", kVector + "#define K 4\n"}});
    EXPECT_TRUE(is_precompiled(source));
    write({{"lib/features.h", "#include_next <features.h>\nstatic volatile int shadow = 1;\n"}});
    EXPECT_FALSE(is_precompiled(source + '\n'));
}

TEST_F(Precompiling, OneOfManySourcesIsPrecompiledOnlyWhenALaterCommandMeetsIt) {
    write({{"a.cpp", kVector + kMain}, {"b.cpp", kVector + "int main() {}\n"}});
    const auto build_among_many = [&](const Strings& sources) {
        Toolchain toolchain(read_user_settings(ConfigValue::parse("format: 1", "f")), at(".cache"), observer_);
        for (const std::string& source : sources)
            ASSERT_TRUE(toolchain.build({.source = at(source), .is_one_of_many = true}).program);
    };
    const auto has_begun = [&] {
        return std::ranges::any_of(list_folder(at(".cache/entries-1")), [](const fs::path& entry) {
            return entry.filename().native().starts_with("judge-") || is_there(entry / "built");
        });
    };
    build_among_many({"a.cpp", "b.cpp"});
    EXPECT_FALSE(has_begun());
    write({{"a.cpp", kVector + kMain + "// edited\n"}});
    build_among_many({"a.cpp"});
    EXPECT_TRUE(eventually(has_begun));
}

TEST_F(Precompiling, ADamagedHeaderCostsOnlyTime) {
    prepare(kVector + kMain);
    for (const std::string& file : list_files_below(at(".cache"))) {
        if (file.ends_with(".gch")) fs::resize_file(at(".cache") / file, 100);
    }
    EXPECT_FALSE(is_precompiled(kVector + '\n' + kMain));
}

}  // namespace
}  // namespace judge
