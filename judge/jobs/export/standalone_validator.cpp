#include "jobs/export/standalone_validator.h"

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "source/bundle.h"

namespace judge {
namespace {

constexpr std::string_view kMain = R"(#include <iostream>
#include <sstream>

int main(int argc, char** argv) try {
    using namespace judge::input;
    const Format format = parse_format(kFormat, narrowings_among({argv + 1, argv + argc}, parse_format(kFormat)));
    std::ios::sync_with_stdio(false);
    std::ostringstream text;
    text << std::cin.rdbuf();
    ParsedInput input(format, text.str());
    const std::optional<std::string> misfit = misfit_in_reading(input);
    if (misfit) std::cerr << *misfit << '\n';
    return misfit ? 43 : 42;
} catch (const judge::input::FormatFault& fault) {
    std::cerr << "line " << fault.line << " of the format: " << fault.what() << '\n';
    return 1;
}
)";

std::string string_literal(std::string_view line) {
    std::string text = "    \"";
    for (const char byte : line) {
        // A ? might start a trigraph.
        const bool is_plain = byte >= ' ' && byte <= '~';
        if (contains("\"\\?", {&byte, 1})) text += '\\';
        text += is_plain ? std::string(1, byte) : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
    return text + "\\n\"\n";
}

/// The harness's reader of formats as one text.
std::string bundled_reader() {
    const fs::path& folder = installation().format_reader;
    std::string includes;
    for (const fs::path& source : list_folder(folder)) {
        if (source.extension() == ".cpp")
            includes += fmt::format("#include <input/core/{}>\n", source.filename().native());
    }
    const TemporaryFolder temporary;
    write_file(temporary.path() / "all.cpp", includes);
    return bundle(temporary.path() / "all.cpp", {folder.parent_path().parent_path()}).text;
}

}  // namespace

std::string standalone_validator(const input::FormatFile& file) {
    std::string text =
        "// Accepts exactly the inputs that fit this format. All that follows it is the same for any format.\n"
        "constexpr const char* kFormat =\n";
    for (const std::string_view line : split(file.text(), '\n')) text += string_literal(line);
    return text + "    \"\";\n\n" + bundled_reader() + '\n' + std::string(kMain);
}

}  // namespace judge
