#include "toolchain/tool.h"

#include <sys/stat.h>

#include <cstdlib>

#include "base/text.h"
#include "process/ending.h"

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
    for (const std::string_view line : split(tool.identity, '\n')) {
        std::error_code missing;
        if (!line.starts_with('/')) continue;
        if (fs::is_directory(line, missing)) tool.folders.emplace_back(line);
        if (tool.path == path && is_executable(line)) tool.path = line;
    }
    const fs::path real = fs::canonical(tool.path);
    const fs::path folder = real.parent_path();
    tool.folders.push_back(folder.filename() == "bin" && folder != "/bin" ? folder.parent_path() : folder);

    struct stat status{};
    stat(real.c_str(), &status);
    tool.identity += fmt::format("{}\n{} {} {}.{}", tool.path.native(), real.native(), status.st_size,
                                 status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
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
