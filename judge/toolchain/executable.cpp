#include "toolchain/executable.h"

#include <unistd.h>

#include <algorithm>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "toolchain/installations.h"
#include "toolchain/staging.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

/// Which word of a #! line names the interpreter: the first, or the one that env is told to start.
std::size_t place_of_interpreter(const Strings& words) {
    if (!words.front().ends_with("/env")) return 0;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool is_setting = !words[i].starts_with('-') && contains(words[i], "=");
        if (words[i] != "-S" && !is_setting) return words[i].starts_with('-') ? 0 : i;
    }
    return 0;
}

/// How to ask an interpreter what it reads, if it is of a kind that is known.
Language language_run_by(const std::string& interpreter) {
    const std::string name = fs::path(interpreter).filename();
    const std::string family = name.substr(0, name.find_last_not_of("0123456789.") + 1);
    const std::string known = family == "python" || family == "pypy" ? "python3" : name;
    for (const Language& language : built_in_languages()) {
        if (!language.reads_in_place && std::ranges::count(language.tools, known) > 0) return language;
    }
    return {};
}

/// Returns nothing unless the file is an executable or a script.
std::optional<Build> build_as_it_is(const fs::path& path, const Cache& cache) {
    Program program{.source = path, .run = {"{program}"}, .out_of_memory = {"std::bad_alloc"}, .needs = {path}};
    Strings command = shebang_of(path);
    if (command.empty()) {
        if (!is_elf_file(path)) return std::nullopt;
        if (is_mounted_noexec(path)) throw Error("{} may not be run, as its file system is mounted noexec", path);
        if (access(path.c_str(), X_OK) != 0) throw Error("{} is a program but may not be run; chmod +x it", path);
    } else {
        std::string& interpreter = command[place_of_interpreter(command)];
        Language language = language_run_by(interpreter);
        language.tools = {interpreter};
        std::optional<Tool> tool;
        try {
            tool = find_tool(language, cache);
        } catch (const Error& fault) {
            // A version manager has a shim for a version that it has not installed, too.
            return Build{.diagnostics = fmt::format("{} needs {}, and {}", path, interpreter, fault.what()),
                         .unsupported = true};
        }
        // A missing interpreter would otherwise look like a crash.
        if (!tool)
            return Build{.diagnostics = fmt::format("{} needs {}, which is not installed", path, interpreter),
                         .unsupported = true};
        interpreter = tool->path;
        program.out_of_memory = program.out_of_memory + language.out_of_memory;
        // A script starts other programs by name.
        program.needs = program.needs + tool->folders + programs_on_path();
        program.pass_on_folders(language.include_variable);
    }
    command.push_back(path);
    program.placeholders = {{"program", command}};
    program.pass_on_folders(kLibraryPath);
    return Build{std::move(program)};
}

/// The file itself, or the only script or executable in a folder that has no source in a known language.
std::optional<fs::path> file_to_run(const fs::path& source, const Cache& cache) {
    if (!fs::is_directory(source)) return fs::is_regular_file(source) ? std::optional(source) : std::nullopt;
    std::vector<fs::path> files = list_folder(source);
    std::erase_if(files, [&](const fs::path& file) { return !build_as_it_is(file, cache); });
    return files.size() == 1 ? std::optional(files.front()) : std::nullopt;
}

}  // namespace

Strings shebang_of(const fs::path& path) {
    const std::string start = fs::is_regular_file(path) ? read_start(path, Bytes{256}) : "";
    return start.starts_with("#!") ? split_words(start.substr(2, start.find('\n') - 2)) : Strings();
}

std::optional<Build> build_without_compiling(const BuildRequest& request, Cache& cache) {
    const std::optional<fs::path> file = file_to_run(request.source, cache);
    std::optional<Build> built = file ? build_as_it_is(*file, cache) : std::nullopt;
    if (!built || !built->program) return built;
    const Staged staged = stage(request, {nullptr, file->parent_path(), {file->filename()}, {}}, cache);
    if (staged.is_changed) built = build_as_it_is(staged.sources.folder / file->filename(), cache);
    if (!built || !built->program) return built;
    Program& program = *built->program;
    program.source = request.source;
    if (staged.is_changed) program.entry = staged.copy;
    if (staged.is_changed || *file != request.source) program.needs.push_back(staged.sources.folder);
    if (staged.is_changed || *file != request.source) program.identity = seal_of(staged.sources.folder);
    if (request.has_working_files) program.working_files = staged.copy;
    return built;
}

}  // namespace judge
