#include "toolchain/source_type.h"

#include <algorithm>

namespace judge {

SourceType source_type_of(const fs::path& file) {
    static const std::vector<SourceType> types{
        {.extensions = {".c"}, .kattis_name = "C"},
        {.extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"}, .kattis_name = "C++", .can_use_testlib = true},
        {.extensions = {".cs"}, .kattis_name = "C#"},
        {.extensions = {".go"}, .kattis_name = "Go"},
        {.extensions = {".hs"}, .kattis_name = "Haskell"},
        {.extensions = {".java"}, .kattis_name = "Java", .main_class = "{class}"},
        {.extensions = {".js"}, .kattis_name = "JavaScript (Node.js)"},
        {.extensions = {".kt"}, .kattis_name = "Kotlin", .main_class = "{capitalized_stem}Kt"},
        {.extensions = {".ml"}, .kattis_name = "OCaml"},
        {.extensions = {".py", ".py3"},
         .kattis_name = "Python 3",

         .other_languages = {"python2"},
         .entry_file = "__main__.py",
         .legacy_entry_file = "main.py"},

        {.extensions = {".rb"}, .kattis_name = "Ruby"},
        {.extensions = {".rs"}, .kattis_name = "Rust"},
        {.extensions = {".scala"}, .main_class = "{stem}"},
        {.extensions = {".ts"}, .kattis_name = "TypeScript"},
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
