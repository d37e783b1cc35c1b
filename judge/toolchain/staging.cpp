#include "toolchain/staging.h"

#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "base/encoding.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "base/text.h"
#include "process/ending.h"
#include "process/sandbox.h"
#include "toolchain/compilation.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

/// Contents by relative path.
using FileContents = std::map<std::string, std::string>;

void add_files_below(const fs::path& folder, FileContents& files) {
    for (const std::string& file : list_files_below(folder, kMostSourceFiles))
        files[file] = read_file(folder / file, kLargestSource);
}

/// Whether that changed anything.
bool fill_in_constants(FileContents& files, const BuildRequest& request) {
    bool changed = false;
    for (auto& [name, text] : files) {
        if (request.constants.empty() || !contains(text, "{{") || text.starts_with("\177ELF")) continue;
        const std::string before = std::exchange(text, with_constants(text, request.constants));
        changed = changed || text != before;
    }
    return changed;
}

std::string key_for(const FileContents& files, std::string_view purpose) {
    Sha256 hash;
    hash.add_field(purpose);
    for (const auto& [name, text] : files) hash.add_field(name).add_field(text);
    return hash.finish();
}

/// A script without a #! line is one for sh.
Strings command_for_script(const fs::path& script) {
    const std::string start = read_start(script, Bytes{4});
    return start.starts_with("#!") || start == "\177ELF" ? Strings{script} : Strings{"/bin/sh", script};
}

/// Returns why it failed, or nothing.
std::optional<std::string> run_build_script(const FileContents& files, const BuildRequest& request,
                                            const fs::path& home) {
    Sandbox sandbox(Containment::full, Purpose::build);
    const fs::path folder = sandbox.fresh_scratch() / "program";
    for (const auto& [name, text] : files) {
        // Zips lose the permission to execute, and editors add carriage returns.
        const bool is_script = name == "build" || name == "run" || text.starts_with("#!");
        write_atomically(folder / name, is_script ? replace_all(text, "\r\n", "\n") : text);
        if (is_script || text.starts_with("\177ELF")) chmod((folder / name).c_str(), 0755);
    }
    if (files.contains("build")) {
        const Strings headers(request.include_folders.begin(), request.include_folders.end());
        const Strings environment =
            build_environment({"HOME", "CPLUS_INCLUDE_PATH"}) +
            Strings{"HOME=" + sandbox.scratch().native(), "CPLUS_INCLUDE_PATH=" + joined(headers, ":")};
        const Command command{
            .arguments = command_for_script(folder / "build"), .environment = environment, .folder = folder};
        const Outcome outcome = sandbox.run(command, kCompileLimits, -1);
        if (!outcome.succeeded())
            return fmt::format("its build script {}\n{}", describe_ending(outcome, kCompileLimits),
                               outcome.error_output);
    }
    if (!fs::is_regular_file(folder / "run")) return "its build script leaves no file called run";
    copy_files(folder, home);
    // A build script may have written its own folder into `run`.
    if (const std::string text = read_file(home / "run"); !text.starts_with("\177ELF")) {
        write_file(home / "run", replace_all(text, folder.native(), home.native()));
    }
    chmod((home / "run").c_str(), 0755);
    return std::nullopt;
}

}  // namespace

std::string with_constants(std::string_view text, const std::map<std::string, std::string>& constants) {
    constexpr std::size_t kLongestName = 256;
    std::string result;
    for (std::size_t open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
        const std::string_view rest = text.substr(open + 2, kLongestName);
        const auto found =
            contains(rest, "}}") ? constants.find(std::string(rest.substr(0, rest.find("}}")))) : constants.end();
        result.append(text.substr(0, open)).append(found == constants.end() ? "{" : found->second);
        text.remove_prefix(open + (found == constants.end() ? 1 : found->first.size() + 4));
    }
    return result.append(text);
}

Staged stage(const BuildRequest& request, SourceFiles sources, Cache& cache) {
    fs::path included;
    for (const std::string& code : {std::string("default"), sources.language->name}) {
        if (!request.included.empty() && fs::is_directory(request.included / code)) included = request.included / code;
    }
    if (included.empty() && request.constants.empty()) return {std::move(sources)};

    FileContents files;
    add_files_below(request.source, files);
    for (const std::string& file : sources.files + sources.companions)
        files[file] = read_text(sources.folder / file, kLargestSource);
    add_files_below(included, files);
    if (!fill_in_constants(files, request) && included.empty()) return {std::move(sources)};

    CacheEntry copy = cache.find_or_store(key_for(files, "staged"), [&](const fs::path& folder) {
        for (const auto& [name, text] : files) write_atomically(folder / kCopiesFolder / name, text);
    });
    SourceFiles staged = gather_sources(copy.folder / kCopiesFolder, *sources.language);
    // An included main file takes over; else the solution's own stays the one to start.
    const std::string stem = to_lower(fs::path(staged.files.front()).stem().native());
    if (stem != "main" && stem != "__main__") start_with(sources.files.front(), staged);
    return {std::move(staged), std::move(copy)};
}

bool has_scripts(const fs::path& source) {
    return fs::is_directory(source) && (fs::is_regular_file(source / "build") || fs::is_regular_file(source / "run"));
}

Build build_with_scripts(const BuildRequest& request, Cache& cache) {
    FileContents files;
    add_files_below(request.source, files);
    fill_in_constants(files, request);
    const std::string key = key_for(files, "scripted");
    const CacheEntry entry = cache.workspace(key);
    const fs::path home = entry.folder / "program";
    fs::create_directories(home);
    const Descriptor lock = wait_for_lock(home, Lock::exclusive);
    if (const fs::path seal = entry.folder / "built"; !fs::exists(seal) || read_file(seal) != seal_of(home)) {
        if (const std::optional<std::string> failure = run_build_script(files, request, home))
            return {.diagnostics = *failure};
        write_atomically(seal, seal_of(home));
    }
    return {Program{.source = request.source,
                    .identity = key,
                    .run = {"{program}"},
                    .placeholders = {{"program", command_for_script(home / "run")}},
                    .needs = {home},
                    .entry = entry}};
}

}  // namespace judge
