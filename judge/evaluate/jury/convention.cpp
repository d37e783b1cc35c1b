#include "evaluate/jury/convention.h"

#include <algorithm>

#include "base/paths.h"
#include "source/file_names.h"
#include "source/source_files.h"
#include "source/source_type.h"
#include "toolchain/scripts.h"

namespace judge {
namespace {

/// The program's C++, with the headers beside it that it includes. testlib itself is left out.
std::vector<Code> own_cpp_code(const fs::path& source) {
    std::vector<fs::path> files = fs::is_directory(source) ? list_folder(source) : std::vector{source};
    std::erase_if(files, [](const fs::path& file) { return !source_type_of(file).can_use_testlib; });
    std::vector<Code> code;
    for (std::size_t i = 0; i < files.size() && i < kMostSourceFiles; ++i) {
        if (!fs::is_regular_file(files[i])) continue;
        for (const Tokens line : code.emplace_back(Code::read(files[i], Syntax::c_like)).lines()) {
            if (!has_at(line, 0, {"#", "include"}) || !line.back().text.starts_with('"')) continue;
            const fs::path header = (files[i].parent_path() / line.back().inside()).lexically_normal();
            if (header.filename() != "testlib.h" && std::ranges::count(files, header) == 0) files.push_back(header);
        }
    }
    return code;
}

/// Whether the code calls one of testlib's `register` functions. A copy of testlib only defines them.
bool registers_with_testlib(const Code& code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (is_one_of(code[at].text, {"registerTestlibCmd", "registerInteraction", "registerValidation"}) &&
            code[at - 1] != "void")
            return true;
    }
    return false;
}

}  // namespace

Convention convention_of(const fs::path& source) {
    if (has_scripts(source)) return Convention::icpc;
    const std::vector<Code> files = own_cpp_code(source);
    if (std::ranges::none_of(files, registers_with_testlib)) return Convention::icpc;
    // Packages tell testlib their exit statuses, or carry a testlib.h that is altered to speak their own convention.
    if (any_has(files, {"define", "OK_EXIT_CODE", "42"})) return Convention::icpc;
    const fs::path header = (fs::is_directory(source) ? source : source.parent_path()) / "testlib.h";
    const bool is_altered = fs::is_regular_file(header) &&
                            std::ranges::any_of(short_literals_in(code_at(header)), [](const std::string& text) {
                                return text.ends_with("judgemessage.txt");
                            });
    return is_altered ? Convention::icpc : Convention::testlib;
}

bool asks_for_testlib_options(const fs::path& source) {
    const std::vector<Code> files = code_at(source);
    const std::set<std::string> literals = short_literals_in(files);
    return any_has(files, {"checker", ".", "group", "("}) || any_has(files, {"checker", ".", "testset", "("}) ||
           literals.contains("--group") || literals.contains("--testset");
}

}  // namespace judge
