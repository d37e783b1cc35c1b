#include "toolchain/language.h"

#include <algorithm>
#include <array>

#include "base/paths.h"

namespace judge {
namespace {

Language c_family(Language language) {
    // On stdout the rules of several sources add up. With -pipe, stdout would belong to the assembler.
    language.compile = {"{tool}", "{flags}", "-MD", "-MF", "/dev/stdout", "-o", "{program}", "{sources}", "-lm"};
    language.flags.insert(language.flags.end(), {"-O2", "-pthread", "-DONLINE_JUDGE"});
    language.static_flags = {"-static"};
    language.debug_flags.insert(language.debug_flags.end(), {"-g", "-O1", "-fsanitize=address,undefined",
                                                             "-fno-sanitize-recover=all", "-fno-omit-frame-pointer"});
    language.include_flag = "-I";
    language.lists_dependencies = true;
    return language;
}

constexpr const char* kPythonProbe =
    "import site, sys\n"
    "print(sys.executable, sys.prefix, sys.base_prefix, site.getusersitepackages(), sys.version, sep='\\n')";

// The traceback's own frames would only be in the way.
constexpr const char* kPythonSyntaxCheck =
    "import sys\n"
    "sys.tracebacklimit = 0\n"
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

}  // namespace

std::vector<Language> built_in_languages() {
    return {
        c_family({.name = "cpp",
                  .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
                  .tools = {"g++", "clang++"},
                  .flags = {"-std=gnu++20"},
                  .debug_flags = {"-D_GLIBCXX_ASSERTIONS", "-D_GLIBCXX_SANITIZE_VECTOR"},
                  .include_variable = "CPLUS_INCLUDE_PATH",
                  .out_of_memory = {"std::bad_alloc"},
                  .precompiled_header = "bits/stdc++.h"}),
        c_family({.name = "c",
                  .extensions = {".c"},
                  .tools = {"gcc", "clang"},
                  .flags = {"-std=gnu17"},
                  .include_variable = "C_INCLUDE_PATH"}),
        {.name = "python3",
         .extensions = {".py", ".py3"},
         .tools = {"python3"},
         .probe = {"-I", "-c", kPythonProbe},
         .compile = {"{tool}", "-I", "-S", "-c", kPythonSyntaxCheck, "{main}"},
         .run = {"{tool}", "-B", "{flags}", "{main}"},
         .out_of_memory = {"MemoryError"},
         .import_words = {"import"},
         .syntax = Syntax::python},
        {.name = "java",
         .extensions = {".java"},
         .tools = {"javac"},
         .compile = {"{tool}", "{flags}", "-encoding", "UTF-8", "-d", "{folder}", "{sources}"},
         .run = {"{tool_folder}/java", "-Xmx{heap_mib}m", "-Xss{stack_kib}k", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                 "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", "{folder}", "{class}"},
         .out_of_memory = {"java.lang.OutOfMemoryError"},
         .named_after_class = true},
        {.name = "rust",
         .extensions = {".rs"},
         .tools = {"rustc"},
         .probe = {"--version"},
         .compile = {"{tool}", "{flags}", "--crate-name=solution", "--emit=link={program},dep-info=/dev/stdout",
                     "{main}"},
         .flags = {"--edition=2021", "-O"},
         .out_of_memory = {"memory allocation of"},
         .lists_dependencies = true},
        {.name = "javascript",
         .extensions = {".js", ".mjs", ".cjs"},
         .tools = {"node", "nodejs"},
         .probe = {"-p", "process.execPath + '\\n' + process.version"},
         .compile = {"{tool}", "--check", "{main}"},
         .run = {"{tool}", "--max-old-space-size={heap_mib}", "--stack-size={stack_kib}", "{flags}", "{main}"},
         .out_of_memory = {"heap out of memory", "Array buffer allocation failed"},
         .import_words = {"import", "require", "from"}},
    };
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

IncludePath include_path_of(const Language& language) {
    // A judge has the system's headers too.
    const auto is_own = [](const fs::path& folder) {
        return !is_within(folder, "/usr/include") && !is_within(folder, "/usr/lib");
    };
    const std::array<std::string_view, 3> options{"-I", "-iquote", "-isystem"};
    IncludePath path;
    for (auto flag = language.flags.begin(); flag != language.flags.end(); ++flag) {
        const auto* const option =
            std::ranges::find_if(options, [&](std::string_view name) { return flag->starts_with(name); });
        if (option == options.end()) {
            path.other_flags.push_back(*flag);
            continue;
        }
        const std::string folder =
            *flag == *option && flag + 1 != language.flags.end() ? *++flag : flag->substr(option->size());
        if (is_own(folder)) {
            path.folders.emplace_back(folder);
        } else {
            path.other_flags.push_back(std::string(*option) + folder);
        }
    }
    for (const char* name : {"CPATH", language.include_variable.c_str()}) {
        const std::string value = from_environment(name);
        for (const std::string_view folder : split(value, ':')) {
            if (is_own(folder)) path.folders.emplace_back(folder);
        }
    }
    return path;
}

}  // namespace judge
