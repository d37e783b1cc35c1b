#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <vector>

#include "base/files.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "jobs/submit/sites/sites.h"
#include "package/new_case.h"
#include "sandbox/process/launch.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

struct DesktopProgram {
    const char* variable;  ///< The program can work where this variable is set.
    Strings command;
};

/// These are the user's own programs, which have to outlive the harness, so they run outside any sandbox.
bool start_on_desktop(const Strings& command, const fs::path& input) {
    const std::optional<fs::path> program = find_on_path(command.front());
    if (!program) return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    pid_t id = -1;
    const int failure = posix_spawn(&id, program->c_str(), &actions, nullptr, pointers_to(command).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) return false;
    // A browser or clipboard program may keep running, so not failing within a second counts as success.
    for (int looks = 0, status = 0; looks < 100; ++looks) {
        if (waitpid(id, &status, WNOHANG) == id) return status == 0;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

bool start_any_of(const std::vector<DesktopProgram>& programs, const fs::path& input) {
    return std::ranges::any_of(programs, [&](const DesktopProgram& program) {
        return !from_environment(program.variable).empty() && start_on_desktop(program.command, input);
    });
}

bool copy_to_clipboard(const fs::path& file) {
    return start_any_of({{"WAYLAND_DISPLAY", {"wl-copy"}},
                         {"DISPLAY", {"xclip", "-selection", "clipboard"}},
                         {"DISPLAY", {"xsel", "--clipboard", "--input"}},
                         {"WSL_DISTRO_NAME", {"clip.exe"}}},
                        file);
}

bool open_in_browser(const Address& page) {
    return start_any_of({{"WAYLAND_DISPLAY", {"xdg-open", page.text}},
                         {"DISPLAY", {"xdg-open", page.text}},
                         {"WSL_DISTRO_NAME", {"wslview", page.text}}},
                        "/dev/null");
}

}  // namespace

HandedToBrowser hand_to_browser(Cache& cache, const Submission& submission, const fs::path& solution,
                                const std::optional<Address>& page) {
    // The clipboard is filled from a copy, since the user's file may be saved again at any moment. The copy has to
    // outlast the harness, and goes into the cache rather than among the user's files.
    const CacheEntry entry = cache.workspace(Sha256().add("to paste ").add(submission.source).finish());
    const fs::path copy = entry.folder / submission.file_name;
    write_atomically(copy, submission.source);
    return {file_holds(solution, submission.source) ? solution : copy, copy_to_clipboard(copy), page ? page->text : "",
            page && open_in_browser(*page)};
}

}  // namespace judge
