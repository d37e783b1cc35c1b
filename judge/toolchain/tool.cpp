#include "toolchain/tool.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/paths.h"
#include "base/sha256.h"
#include "base/text.h"
#include "sandbox/process/ending.h"
#include "sandbox/process/program_runner.h"
#include "store/file_stamp.h"
#include "store/read_log.h"
#include "toolchain/environment.h"
#include "toolchain/installations.h"

namespace judge {
namespace {

bool is_executable(const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

std::string reply_of(ProgramRunner& runner, const Command& command, std::string_view on_failure) {
    const Limits limits{.cpu = std::chrono::seconds(60)};
    std::string reply;
    const Outcome outcome = runner.run(Role::jury, command, limits, -1, [&](std::string_view text) { reply += text; });
    if (!outcome.succeeded()) throw Error("{} {}", on_failure, describe_failure(outcome, limits));
    return reply;
}

std::string reply_to_probe(const fs::path& path, const Strings& probe, const Cache& cache) {
    // Version managers choose by the working folder.
    const Command command{
        .arguments = Strings{path} + probe, .environment = lasting_environment(), .folder = fs::current_path()};
    Sha256 hash;
    for (const std::string& text : Strings{"probe", command.folder} + command.arguments + command.environment)
        hash.add_field(text);
    const std::string key = hash.finish();
    if (const std::optional<KeptText> known = recall_if_unchanged(cache, key)) return known->text;
    KeptText asked;
    SandboxRunner runner(Containment::off, Purpose::run);
    asked.reads = runner.watch([&] { asked.text = reply_of(runner, command, shown(path) + " does not work: it"); });
    asked.reads.settle();
    keep_with_reads(cache, key, asked);
    return asked.text;
}

/// A language of the user's own may well have the tool of a built-in one, behind a version manager.
Strings probe_for(const Language& language, const fs::path& tool) {
    if (!language.probe.empty()) return language.probe;
    for (const Language& known : built_in_languages()) {
        if (known.name != language.name && std::ranges::count(known.tools, tool.filename().native()) > 0)
            return known.probe;
    }
    return {};
}

Tool examine(const fs::path& path, const Strings& probe, const Cache& cache) {
    Tool tool{.path = path, .identity = probe.empty() ? "" : reply_to_probe(path, probe, cache)};
    bool has_named_itself = false;
    for (const std::string_view line : split(tool.identity, '\n')) {
        if (!line.starts_with('/') || !is_there(line)) continue;
        // rustc and go name their installation. A script may add flags, and so stays in front of the real tool.
        const fs::path installed = fs::path(line) / "bin" / path.filename();
        const bool may_be_passed_by = is_elf_file(path) || path.parent_path().filename() == "shims";
        const fs::path named = may_be_passed_by && is_executable(installed) ? installed : line;
        if (is_executable(named) && !std::exchange(has_named_itself, true)) tool.path = named;
        if (tool.path != line) tool.folders.emplace_back(line);
    }
    tool.folders = tool.folders + installation_of(tool.path);
    tool.identity += tool.path.native() + '\n' + stamped_path(fs::canonical(tool.path));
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

std::optional<Tool> find_tool(const Language& language, const Cache& cache) {
    for (const std::string& name : language.tools) {
        if (const std::optional<fs::path> path = find_on_path(name))
            return examine(*path, probe_for(language, *path), cache);
    }
    return std::nullopt;
}

std::string ask_tool(const Strings& command_line, const fs::path& folder, std::string_view on_failure) {
    SandboxRunner runner(Containment::off, Purpose::run);
    return reply_of(runner, {.arguments = command_line, .environment = user_environment(), .folder = folder},
                    on_failure);
}

}  // namespace judge
