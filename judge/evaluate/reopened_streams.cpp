#include "evaluate/reopened_streams.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/paths.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

/// The literal paths in the source's calls of freopen() for this stream.
Strings paths_for(std::string_view stream, std::string_view source) {
    Strings paths;
    for (std::size_t at = source.find("freopen"); at != std::string_view::npos; at = source.find("freopen", at + 1)) {
        const std::string_view call = source.substr(at, 300);
        const std::vector<std::string_view> pieces = split(call.substr(0, call.find(')')), '"');
        if (pieces.size() == 5 && trim(pieces[0]).ends_with('(') && contains(pieces[4], stream))
            paths.emplace_back(pieces[1].substr(pieces[1].starts_with("./") ? 2 : 0));
    }
    return paths;
}

}  // namespace

bool names_file(const Program& program, const std::string& name) {
    const fs::path executable = program.entry.folder / "program";
    if (program.entry.folder.empty() || !fs::is_regular_file(executable)) return true;
    return contains(read_file(executable, {fs::file_size(executable)}), name);
}

void add_reopened_streams(const Program& program, std::vector<NamedFiles>& names, Observer& observer) {
    if (program.identity.empty() || !fs::is_regular_file(program.source)) return;
    const std::string source = read_text(program.source, kLargestSource);
    for (const auto& [stream, half] : {std::pair("stdin", &NamedFiles::input), {"stdout", &NamedFiles::output}}) {
        for (const std::string& path : paths_for(stream, source)) {
            if (std::ranges::count(names, path, half) > 0 || path.starts_with("/dev/") || !names_file(program, path))
                continue;
            if (is_plain_file_name(path)) {
                names.emplace_back().*half = path;
            } else {
                observer.note(path,
                              fmt::format("{} reopens {} as {}, which it may not reach from its own working folder; "
                                          "a name with no folder would work",
                                          program.source, stream, path));
            }
        }
    }
}

}  // namespace judge
