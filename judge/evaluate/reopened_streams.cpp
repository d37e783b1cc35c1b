#include "evaluate/reopened_streams.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/encoding.h"
#include "base/escape.h"
#include "base/paths.h"
#include "source/source_files.h"

namespace judge {
namespace {

constexpr std::array kStreamNames{"stdin", "stdout", "stderr"};

const char* name_of_stream(int descriptor) {
    return kStreamNames.at(static_cast<std::size_t>(descriptor));
}

/// The literal paths in `freopen("PATH", "r", STREAM)` and in Python's `sys.STREAM = open("PATH")`.
Strings paths_for(std::string_view stream, std::string_view source) {
    Strings paths;
    for (std::size_t at = source.find("open"); at != std::string_view::npos; at = source.find("open", at + 1)) {
        const std::string_view before = trim(source.substr(0, at));
        const bool is_assigned = before.ends_with('=') && trim(before.substr(0, before.size() - 1)).ends_with(stream);
        if (!is_assigned && !before.ends_with("fre")) continue;
        const std::string_view rest = source.substr(at, 300);
        const std::string call = replace_all(rest.substr(0, rest.find(')')), "'", "\"") + ')';
        const std::vector<std::string_view> pieces = split(call, '"');
        if (pieces.size() > 2 && trim(pieces[0]).ends_with('(') && (is_assigned || contains(pieces.back(), stream)))
            paths.emplace_back(pieces[1].substr(pieces[1].starts_with("./") ? 2 : 0));
    }
    return paths;
}

bool is_named_in(const std::vector<NamedFiles>& names, const std::string& path) {
    return std::ranges::any_of(names,
                               [&](const NamedFiles& pair) { return pair.input == path || pair.output == path; });
}

}  // namespace

bool names_file(const Program& program, const std::string& name) {
    const fs::path executable = program.entry.folder / "program";
    if (program.entry.folder.empty() || !fs::is_regular_file(executable)) return true;
    return contains(read_file(executable, {fs::file_size(executable)}), name);
}

std::vector<ReopenedStream> streams_reopened_by(const Program& program, const Task& task) {
    constexpr std::size_t kMostPaths = 16;
    if (program.identity.empty() || !fs::is_regular_file(program.source)) return {};
    const std::string source = read_text(program.source, kLargestSource);
    std::vector<ReopenedStream> streams;
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        Strings paths = paths_for(name_of_stream(descriptor), source);
        paths.resize(std::min(paths.size(), kMostPaths));
        for (const std::string& path : paths) {
            if (path.empty() || path.starts_with("/dev/") ||
                is_named_in({task.named_files.value_or(NamedFiles())}, path) ||
                std::ranges::count(streams, path, &ReopenedStream::path) > 0 || !names_file(program, path))
                continue;
            streams.push_back({descriptor, path, source.find(path) != source.rfind(path)});
        }
    }
    return streams;
}

void add_reopened_input(const std::vector<ReopenedStream>& streams, std::vector<NamedFiles>& names,
                        Observer& observer) {
    for (const auto& [descriptor, path, is_guarded] : streams) {
        if (!is_plain_file_name(path)) {
            observer.note(path,
                          fmt::format("the solution reopens {} as {}, which it may not reach from its own working "
                                      "folder; a name with no folder would work",
                                      name_of_stream(descriptor), path));
        } else if (descriptor == STDIN_FILENO && !is_named_in(names, path)) {
            names.push_back({path, ""});
        }
    }
}

void link_reopened_outputs(const std::vector<ReopenedStream>& streams, const fs::path& working_folder) {
    for (const auto& [descriptor, path, is_guarded] : streams) {
        if (descriptor == STDIN_FILENO || !is_plain_file_name(path)) continue;
        fs::remove_all(working_folder / path);
        fs::create_symlink(fmt::format("/proc/self/fd/{}", descriptor), working_folder / path);
    }
}

std::string hint_on_reopening(const std::vector<ReopenedStream>& streams, const std::vector<NamedFiles>& served) {
    for (const auto& [descriptor, path, is_guarded] : streams) {
        if (descriptor == STDERR_FILENO || is_named_in(served, path)) continue;
        if (is_guarded) break;
        return fmt::format("it reopens {} as {}; if that happens here, it will on a judge too",
                           name_of_stream(descriptor), printable(path));
    }
    return {};
}

}  // namespace judge
