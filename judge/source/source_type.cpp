#include "source/source_type.h"

#include <algorithm>

namespace judge {

SourceType source_type_of(const fs::path& file) {
    static const std::vector<SourceType> types{
        {.extensions = {".c"}, .package_codes = {"c", "cgmp"}, .kattis_name = "C"},
        {.extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
         .package_codes = {"cpp", "cppgmp"},
         .kattis_name = "C++",
         .can_use_testlib = true},
        {.extensions = {".cs"}, .package_codes = {"csharp"}, .kattis_name = "C#"},
        {.extensions = {".go"}, .package_codes = {"go"}, .kattis_name = "Go"},
        {.extensions = {".hs"}, .package_codes = {"haskell"}, .kattis_name = "Haskell"},
        {.extensions = {".java"},
         .package_codes = {"java", "javaalgs4"},
         .kattis_name = "Java",
         .main_class = "{class}"},
        {.extensions = {".js"}, .package_codes = {"javascript"}, .kattis_name = "JavaScript (Node.js)"},
        {.extensions = {".kt"},
         .package_codes = {"kotlin"},
         .kattis_name = "Kotlin",
         .main_class = "{capitalized_stem}Kt"},
        {.extensions = {".ml"}, .package_codes = {"ocaml"}, .kattis_name = "OCaml"},
        {.extensions = {".pas", ".pp", ".dpr"}, .package_codes = {"pascal"}, .kattis_name = "Pascal"},
        {.extensions = {".py", ".py3"},
         .package_codes = {"python3", "python3numpy", "python2"},
         .kattis_name = "Python 3",

         .other_languages = {"python2"},
         .entry_file = "__main__.py",
         .legacy_entry_file = "main.py"},

        {.extensions = {".rb"}, .package_codes = {"ruby"}, .kattis_name = "Ruby"},
        {.extensions = {".rs"}, .package_codes = {"rust"}, .kattis_name = "Rust"},
        {.extensions = {".sh"}, .package_codes = {"bash"}},
        {.extensions = {".scala"}, .package_codes = {"scala"}, .main_class = "{stem}"},
        {.extensions = {".ts"}, .package_codes = {"typescript"}, .kattis_name = "TypeScript"},
    };
    const std::string extension = file.extension();
    for (const std::string& spelling : {extension, to_lower(extension)}) {
        for (const SourceType& type : types) {
            if (std::ranges::count(type.extensions, spelling) > 0) return type;
        }
    }
    return {.extensions = {to_lower(extension)}};
}

}  // namespace judge
