#include "toolchain/environment.h"

#include <unistd.h>

#include <algorithm>

namespace judge {
namespace {

/// The variables whose names start with one of these tell of the terminal, the login or the job.
constexpr std::string_view kPassingVariables =
    "_= PWD= OLDPWD= SHLVL= PS1= COLUMNS= LINES= TERM= TERM_ TERMINATOR_ COLORTERM= NO_COLOR= LS_COLORS= "
    "JUDGE_CONTAINMENT= MAKEFLAGS= MAKELEVEL= MFLAGS= MALLOC_PERTURB_= TMUX STY= WINDOW= WINDOWID= ZELLIJ SSH_ GPG_ "
    "DISPLAY= WAYLAND_ XAUTHORITY= DBUS_ XDG_SESSION_ XDG_RUNTIME_DIR= SESSION_MANAGER= INVOCATION_ID= "
    "JOURNAL_STREAM= SYSTEMD_ MANAGERPID= GIO_ GNOME_ KONSOLE_ SHELL_SESSION_ID= KITTY_ ALACRITTY_ WEZTERM_ VSCODE_ "
    "NVIM VIM= VIMRUNTIME= VIM_ WT_ WSL_INTEROP= STARSHIP_ ATUIN_ GITHUB_ RUNNER_ ACTIONS_ CI_JOB_ CI_BUILD_ "
    "CI_COMMIT_ CI_PIPELINE_ CI_RUNNER_ CI_MERGE_ CI_CONCURRENT_ CI_REGISTRY_ CI_REPOSITORY_ CI_DEPENDENCY_ "
    "HOSTNAME= ";

}  // namespace

Strings user_environment(const Strings& left_out) {
    const Strings dropped = left_out + Strings{"LC_ALL", "LANGUAGE", "TMPDIR"};
    Strings environment{"LC_ALL=C.UTF-8"};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (std::ranges::count(dropped, text.substr(0, text.find('='))) == 0) environment.emplace_back(text);
    }
    return environment;
}

Strings lasting_environment(const Strings& left_out) {
    Strings environment = user_environment(left_out);
    for (const std::string_view start : split(kPassingVariables, ' '))
        std::erase_if(environment, [&](const std::string& entry) { return entry.starts_with(start); });
    std::ranges::sort(environment);
    return environment;
}

}  // namespace judge
