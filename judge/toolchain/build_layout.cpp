#include "toolchain/build_layout.h"

#include <cctype>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "source/definitions.h"

namespace judge {
namespace {

constexpr const char* kPreludeFile = "judge-prelude";

/// Go passes over a file whose name opens with a sign, or ends as a test's does.
std::string name_that_go_takes(const std::string& file) {
    const bool is_taken = std::isalnum(static_cast<unsigned char>(file.front())) != 0 && !file.ends_with("_test.go");
    return is_taken && file.ends_with(".go") ? file : "main.go";
}

}  // namespace

std::string BuildLayout::text_of(const std::string& file) const {
    return read_text(sources_.folder / file, kLargestSource);
}

bool BuildLayout::is_copied(const std::string& file) const {
    return !language_.reads_in_place || needs_decoding(sources_.folder / file);
}

std::string BuildLayout::name_of_copy(const std::string& file) const {
    if (language_.name == "go" && sources_.files.size() == 1) return name_that_go_takes(file);
    if (!language_.named_after_class) return file;
    const fs::path path = file;
    return path.parent_path() / (java_names(text_of(file), path.stem()).file + path.extension().native());
}

void BuildLayout::lay_out(const fs::path& folder) const {
    for (const std::string& file : sources_.files + sources_.companions) {
        if (is_copied(file)) write_atomically(folder / name_of_copy(file), text_of(file));
    }
    for (const std::string& file : sources_.data_files) {
        fs::create_directories((folder / file).parent_path());
        copy_files(sources_.folder / file, folder / file);
    }
    if (!language_.prelude.empty()) write_file(folder / kPreludeFile, language_.prelude);
}

Placeholders BuildLayout::placeholders(const fs::path& folder) const {
    Strings files;
    for (const std::string& file : sources_.files)
        files.push_back(is_copied(file) ? folder / name_of_copy(file) : sources_.folder / file);
    const std::string& main = sources_.files.front();
    const std::string stem = fs::path(main).stem();
    return {{"folder", {folder}},
            {"program", {folder / "program"}},
            {"prelude", {folder / kPreludeFile}},
            {"sources", files},
            {"main", {files.front()}},
            {"class", {language_.named_after_class ? java_names(text_of(main), stem).main_class : stem}}};
}

}  // namespace judge
