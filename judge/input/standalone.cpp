#include "input/standalone.h"

#include <set>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"

namespace judge::input {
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

void append_once(const fs::path& file, std::set<fs::path>& done, std::string& text) {
    constexpr std::string_view kOwnHeader = "#include \"input/core/";
    if (!done.insert(file).second) return;
    const std::string source = read_file(file);
    for (const std::string_view line : split(source, '\n')) {
        if (line.starts_with(kOwnHeader)) {
            append_once(file.parent_path() / line.substr(kOwnHeader.size(), line.size() - kOwnHeader.size() - 1), done,
                        text);
        } else if (line != "#pragma once") {
            text.append(line) += '\n';
        }
    }
}

}  // namespace

std::string standalone_validator(const FormatFile& file) {
    std::string text =
        "// Accepts exactly the inputs that fit this format. All that follows it is the same for any format.\n"
        "constexpr const char* kFormat =\n";
    for (const std::string_view line : split(file.text(), '\n')) text += string_literal(line);
    text += "    \"\";\n\n";
    std::set<fs::path> done;
    const fs::path& folder = installation().format_reader;
    append_once(folder / "reader.h", done, text);
    for (const fs::path& source : list_folder(folder)) {
        if (source.extension() == ".cpp") append_once(source, done, text);
    }
    return text + '\n' + std::string(kMain);
}

}  // namespace judge::input
