#include "source/language.h"

#include <algorithm>

#include "source/jvm_languages.h"
#include "source/source_type.h"

namespace judge {
namespace {

Language c_family(Language language) {
    language.compile = {"{tool}", "-pipe", "{flags}", "-o", "{program}", "{sources}", "-lm"};
    language.flags = {"-O2", "-pthread"};
    language.macros = &KnownJudge::Macros::c_family;
    // Only the builds that explain a crash need symbols or an id, and writing them takes a tenth of the link.
    language.static_flags = {"-static", "-s", "-Wl,--build-id=none"};
    language.debug_flags.insert(language.debug_flags.end(), {"-g", "-O1", "-fsanitize=address,undefined",
                                                             "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"});
    language.gdb_flags.insert(language.gdb_flags.end(), {"-g", "-O0"});
    language.local_flags = {"-DLOCAL"};
    // The warnings that correct contest code is full of are turned off.
    language.warning_flags = {"-Wall",
                              "-Wextra",
                              "-Wno-sign-compare",
                              "-Wno-unused-variable",
                              "-Wno-unused-but-set-variable",
                              "-Wno-unused-parameter",
                              "-Wno-unused-function",
                              "-Wno-unused-local-typedefs",
                              "-Wno-unused-result",
                              "-Wno-char-subscripts",
                              "-Wno-missing-field-initializers",
                              "-Wno-unknown-pragmas",
                              "-Wno-comment"};
    language.include_flag = "-I";
    language.reads_in_place = true;
    return language;
}

// Libraries may be anywhere: .pth files add to sys.path, an editable install has a finder with a MAPPING, and some
// installers leave links. A #! line may name Python 2.
constexpr const char* kPythonProbe = R"(import sys
sys.path = [p for p in sys.path if p]
import os
lines = [sys.executable, getattr(sys, 'base_prefix', sys.prefix)] + sys.path
for name, module in sorted(sys.modules.items()):
    if name.startswith('__editable__'):
        lines += [p + end for p in getattr(module, 'MAPPING', {}).values() for end in ('', '.py')]
for folder in sys.path:
    if folder.endswith('-packages') and os.path.isdir(folder) and os.access(folder, os.R_OK):
        lines += filter(os.path.islink, [os.path.join(folder, name) for name in sorted(os.listdir(folder))])
print('\n'.join(lines + [sys.version])))";

// Node queues what a full pipe does not take, and process.exit() drops the queue. A judge's stdout is a file.
constexpr const char* kNodePrelude =
    "const pipe = process.stdout._handle;\n"
    "if (pipe && pipe.setBlocking) pipe.setBlocking(true);\n";

// Mono would otherwise keep a file in /dev/shm, and look at those of all others.
constexpr const char* kNoMonoStatistics = "MONO_DISABLE_SHARED_AREA=1";

// The traceback's own frames would only be in the way.
constexpr const char* kPythonSyntaxCheck =
    "import sys\n"
    "sys.tracebacklimit = 0\n"
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

Language python(const std::string& name) {
    return {.name = name,
            .extensions = {".py", ".py3"},
            .tools = {name},
            .probe = {"-E", "-B", "-c", kPythonProbe},
            .compile = {"{tool}", "-I", "-S", "-c", kPythonSyntaxCheck, "{main}"},
            .include_variable = "PYTHONPATH",
            .run = {"{tool}", "-B", "{flags}", "{main}"},
            .out_of_memory = {"MemoryError"},
            .import_words = {"import"}};
}

Language python2() {
    Language language = python("python2");
    language.extensions = {".py", ".py2"};
    language.tools = {"python2", "pypy2"};
    std::ranges::replace(language.compile, std::string("-I"), std::string("-E"));
    return language;
}

Language rust() {
    return {.name = "rust",
            .extensions = {".rs"},
            .tools = {"rustc"},
            .probe = {"--print", "sysroot"},
            .compile = {"{tool}", "{flags}", "--crate-name=solution", "-o", "{program}", "{main}"},
            .flags = {"-O"},
            .standard = &KnownJudge::Standards::rust,
            .macros = &KnownJudge::Macros::rust,
            .static_flags = {"-Clink-arg=-s"},  // Most of the link is for the library's symbols.
            .debug_flags = {"-g", "-Coverflow-checks=on", "-Cdebug-assertions=on"},
            .gdb_flags = {"-g", "-Copt-level=0", "-Cpanic=abort"},
            .warning_flags = {"-Adead_code", "-Anonstandard_style", "-Aunused_imports", "-Aunused_macros",
                              "-Aunused_mut", "-Aunused_parens", "-Aunused_variables"},
            .out_of_memory = {"memory allocation of"},
            .reads_in_place = true};
}

Language go() {
    return {.name = "go",
            .extensions = {".go"},
            .tools = {"go"},
            .probe = {"env", "GOROOT"},
            .compile = {"{tool}", "build", "-buildmode=exe", "-trimpath", "{flags}", "-o", "{program}", "{sources}"},
            .flags = {"-ldflags=-s -w"},  // Only gdb needs the symbols, and linking them takes time.
            .gdb_flags = {"-gcflags=-N -l", "-ldflags="},
            .cache_variable = "GOCACHE",
            .out_of_memory = {"out of memory"}};
}

Language javascript() {
    return {.name = "javascript",
            .extensions = {".js", ".mjs", ".cjs"},
            .tools = {"node", "nodejs"},
            .probe = {"-p", "process.execPath + '\\n' + process.version"},
            .compile = {"{tool}", "--check", "{main}"},
            .include_variable = "NODE_PATH",
            .run = {"{tool}", "--max-old-space-size={heap_mib}", "--stack-size={stack_kib}", "--require", "{prelude}",
                    "{flags}", "{main}"},
            .prelude = kNodePrelude,
            .out_of_memory = {"heap out of memory", "Array buffer allocation failed"},
            .import_words = {"import", "require", "from"}};
}

}  // namespace

std::vector<Language> built_in_languages() {
    std::vector<Language> languages{
        c_family({.name = "cpp",
                  .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
                  .tools = {"g++", "clang++"},
                  .standard = &KnownJudge::Standards::cpp,
                  .debug_flags = {"-D_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR"},
                  .gdb_flags = {"-D_GLIBCXX_ASSERTIONS"},
                  .include_variable = "CPLUS_INCLUDE_PATH",
                  .out_of_memory = {"std::bad_alloc"},
                  .precompiled_header = "bits/stdc++.h"}),
        c_family({.name = "c",
                  .extensions = {".c"},
                  .tools = {"gcc", "clang"},
                  .standard = &KnownJudge::Standards::c,
                  .include_variable = "C_INCLUDE_PATH"}),
        python2(),
        python("pypy3"),
        python("python3"),  // It takes .py from the other two, which the main file can still call for.
        java_language(),
        rust(),
        javascript(),
        go(),
        kotlin_language(),
        {.name = "csharp",
         .extensions = {".cs"},
         .tools = {"mcs"},
         .compile = {"env", kNoMonoStatistics, "{tool}", "{flags}", "-out:{program}.exe", "{sources}"},
         .flags = {"-optimize+", "-debug", "-unsafe", "-r:System.Numerics"},
         .macros = &KnownJudge::Macros::csharp,
         .warning_flags = {"-nowarn:168,169,219,414,649"},
         .run = {"mono", "--debug", "{program}.exe"},
         .environment = {kNoMonoStatistics},
         .out_of_memory = {"System.OutOfMemoryException"}},
        {.name = "pascal",
         .extensions = {".pas", ".pp", ".dpr"},
         .tools = {"fpc"},
         .compile = {"{tool}", "-l-", "-v0ewb", "-FU{folder}", "{flags}", "-o{program}", "{main}"},
         .flags = {"-O2", "-Sgic"},
         .macros = &KnownJudge::Macros::pascal,
         .flags_by_extension = {{".dpr", {"-Mdelphi"}}},
         .debug_flags = {"-gl", "-O-", "-Cr", "-Co"},
         .gdb_flags = {"-g", "-O-"},
         .out_of_memory = {"EOutOfMemory", "Runtime error 203"},
         .import_words = {"uses"}},
        {.name = "haskell",
         .extensions = {".hs"},
         .tools = {"ghc"},
         .compile = {"{tool}", "-v0", "-outputdir", "{folder}", "{flags}", "-o", "{program}", "{main}"},
         .flags = {"-O2"},
         .out_of_memory = {"out of memory", "heap overflow", "Heap exhausted"},
         .import_words = {"import"}},
    };
    for (Language& language : languages) language.syntax = source_type_of("a" + language.extensions.front()).syntax;
    return languages;
}

const Language* language_of(const fs::path& file, const std::vector<Language>& languages) {
    const std::string extension = file.extension();
    for (const std::string& spelling : {extension, to_lower(extension)}) {
        const auto found = std::find_if(languages.rbegin(), languages.rend(), [&](const Language& language) {
            return std::ranges::find(language.extensions, spelling) != language.extensions.end();
        });
        if (found != languages.rend()) return &*found;
    }
    return nullptr;
}

}  // namespace judge
