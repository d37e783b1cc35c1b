#include "jobs/submit/desktop.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <thread>
#include <vector>

#include "base/paths.h"
#include "sandbox/process/launch.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

struct DesktopProgram {
    const char* variable;  ///< Is set where it can work.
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

}  // namespace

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

}  // namespace judge
