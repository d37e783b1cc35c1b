#include "toolchain/tool.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/paths.h"
#include "base/text.h"
#include "sandbox/process/ending.h"
#include "store/file_stamp.h"

namespace judge {
namespace {

bool is_executable(const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

Tool examine(const fs::path& path, const Strings& probe) {
    Tool tool{.path = path};
    // Version managers choose by the working folder.
    if (!probe.empty())
        tool.identity = ask_tool(Strings{path} + probe, fs::current_path(), shown(path) + " does not work: it");
    bool has_named_itself = false;
    for (const std::string_view line : split(tool.identity, '\n')) {
        if (!line.starts_with('/') || !is_there(line)) continue;
        if (is_executable(line) && !std::exchange(has_named_itself, true)) {
            tool.path = line;
        } else {
            tool.folders.emplace_back(line);
        }
    }
    const fs::path real = fs::canonical(tool.path);
    tool.folders.insert(tool.folders.end(), {tool.path, installation_around(real.parent_path())});
    tool.identity += tool.path.native() + '\n' + stamped_path(real);
    return tool;
}

}  // namespace

std::optional<fs::path> find_on_path(const std::string& name) {
    if (contains(name, "/")) return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    const char* const search = std::getenv("PATH");
    for (const std::string_view folder : split(search != nullptr ? search : "/usr/bin:/bin", ':')) {
        const fs::path path = fs::path(folder) / name;
        if (is_executable(path)) return fs::absolute(path);
    }
    return std::nullopt;
}

std::vector<fs::path> folders_in_variable(const std::string& name) {
    const std::string value = from_environment(name.c_str());
    std::vector<fs::path> folders;
    for (const std::string_view folder : split(value, ':')) {
        if (!folder.empty()) folders.push_back(fs::absolute(folder));
    }
    return folders;
}

fs::path installation_around(const fs::path& folder) {
    const fs::path parent = folder.parent_path();
    std::error_code missing;
    const bool is_too_wide = parent == "/" || fs::equivalent(parent, from_environment("HOME"), missing);
    return (folder.filename() == "bin" || folder.filename() == "shims") && !is_too_wide ? parent : folder;
}

std::optional<Tool> find_tool(const Language& language) {
    for (const std::string& name : language.tools) {
        if (const std::optional<fs::path> path = find_on_path(name)) return examine(*path, language.probe);
    }
    return std::nullopt;
}

Strings build_environment(const Strings& left_out) {
    const Strings dropped = left_out + Strings{"LC_ALL", "LANGUAGE", "TMPDIR"};
    Strings environment{"LC_ALL=C.UTF-8"};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (std::ranges::count(dropped, text.substr(0, text.find('='))) == 0) environment.emplace_back(text);
    }
    return environment;
}

std::string ask_tool(const Strings& command_line, const fs::path& folder, std::string_view on_failure) {
    const Limits limits{.cpu = std::chrono::seconds(60)};
    std::string reply;
    const Outcome outcome = Sandbox(Containment::off, Purpose::build)
                                .run({.arguments = command_line, .environment = build_environment(), .folder = folder},
                                     limits, -1, [&](std::string_view text) { reply += text; });
    if (!outcome.succeeded()) throw Error("{} {}", on_failure, describe_failure(outcome, limits));
    return reply;
}

}  // namespace judge
