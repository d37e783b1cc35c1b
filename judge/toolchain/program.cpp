#include "toolchain/program.h"

#include <algorithm>
#include <cstdlib>

#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "sandbox/process/readable.h"
#include "source/source_files.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

/// Frames come out as tab-separated fields, since a path may hold spaces and colons. Leaks are no fault in a solution.
constexpr const char* kSanitizerOptions =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:print_stacktrace=1:print_legend=0:color=never:"
    "allocator_may_return_null=1:alloc_dealloc_mismatch=0:stack_trace_format='#%n\t%s\t%l\t%f'";

bool ends_with_class_or_archive(const Strings& run) {
    return run.size() >= 3 && (run[run.size() - 2] == "-jar" || run[run.size() - 3] == "-cp");
}

}  // namespace

std::vector<Code> Program::code() const {
    if (source_files.empty()) return code_at(source);
    std::vector<Code> files;
    for (const fs::path& file : source_files) {
        // A compiler also reads data that it embeds, of any size.
        if (fs::is_regular_file(file) && fs::file_size(file) <= kLargestSource.count)
            files.emplace_back(needs_decoding(file) ? read_text(file, kLargestSource) : read_file(file), syntax);
    }
    return files;
}

void Program::pass_on_folders(const std::string& variable) {
    const std::vector<fs::path> folders = folders_in_variable(variable);
    const auto sets_it = [&](const std::string& setting) { return setting.starts_with(variable + '='); };
    if (folders.empty() || std::ranges::any_of(environment, sets_it)) return;
    environment.push_back(variable + '=' + joined(Strings(folders.begin(), folders.end()), ":"));
    needs.insert(needs.end(), folders.begin(), folders.end());
}

Command Program::command(const Limits& limits, const Strings& arguments) const {
    // A runtime with a heap of its own needs room beside it, or garbage alone would take it past the limit. The
    // collector's tables grow with the heap, and the kernel grants no more than the machine has.
    const std::uint64_t memory = std::min(limits.memory.mib(), 2 * launcher::largest_stack().mib());
    const std::uint64_t heap = memory - std::min<std::uint64_t>(memory / 2, 46 + memory / 128);
    const std::uint64_t stack = std::min(memory, launcher::largest_stack().mib());
    Placeholders values = placeholders;
    values["heap_mib"] = {std::to_string(std::max<std::uint64_t>(heap, 4))};
    values["young_mib"] = {std::to_string(std::clamp<std::uint64_t>(memory / 16, 2, 512))};
    values["stack_kib"] = {std::to_string(std::clamp<std::uint64_t>(stack, 2, 1024) * 1000)};

    Command command{.arguments = fill_in(run, values) + arguments, .environment = environment};
    if (contains(joined(run, " "), "{heap_mib}")) command.runtime = Runtime::with_own_heap;
    if (mode.sanitized) command.runtime = Runtime::sanitized;
    if (!command.arguments.front().starts_with('/')) {
        command.arguments.front() = find_on_path(command.arguments.front()).value_or(command.arguments.front());
    }
    const std::string tool = fs::path(command.arguments.front()).filename();
    if (run.back() == "{main}" && (tool.starts_with("python") || tool.starts_with("pypy")))
        command.servable = {placeholders.at("main").front(), source.filename()};
    if (tool == "java" && jvm_server && ends_with_class_or_archive(run))
        command.servable = {fill_in({run.back()}, values).back(), source.filename(), jvm_server};
    // Little of the user's environment is passed on: it may hold secrets, and must not sway a verdict.
    command.environment.emplace_back("LANG=C.UTF-8");
    for (const char* name : {"PATH", "HOME"}) {
        if (const char* value = std::getenv(name)) command.environment.push_back(fmt::format("{}={}", name, value));
    }
    if (mode.sanitized) {
        for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS"}) {
            command.environment.push_back(fmt::format("{}={}", name, kSanitizerOptions));
        }
    }
    return command;
}

Command Program::confined_command(const Limits& limits, const std::vector<fs::path>& with_answers) const {
    Command confined = command(limits);
    confined.readable = readable_paths(with_system_folders(needs), hidden + with_answers);
    return confined;
}

bool Program::ran_out_of_memory(const Outcome& outcome) const {
    const auto was_said = [&](const std::string& phrase) { return contains(outcome.error_output, phrase); };
    return !outcome.succeeded() && std::ranges::any_of(out_of_memory, was_said);
}

std::string Program::with_own_paths(std::string_view text) const {
    const fs::path home = fs::is_directory(source) ? source : source.parent_path();
    const std::string prefix = shown(home) == "." ? "" : shown(home) + '/';
    std::string mapped(text);
    for (const auto& [name, origin] : origins)
        mapped = replace_all(mapped, (entry.folder / name).native(), shown(origin));
    if (!entry.folder.empty()) mapped = replace_all(mapped, (entry.folder / "").native(), prefix);
    return home == "/" ? mapped : replace_all(mapped, (home / "").native(), prefix);
}

}  // namespace judge
