#include "base/installation.h"

#include "base/config.h"
#include "base/paths.h"

namespace judge {
namespace {

Installation locate() {
    const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
    // In a build tree, judge lies beside the modules' folders and their tests lie inside them.
    for (const fs::path& modules : {folder, folder.parent_path()}) {
        const fs::path launcher = modules / "sandbox/launcher/judge-launcher";
        const fs::path source = JUDGE_SOURCE_ROOT;
        if (!fs::exists(launcher)) continue;
        return {.launcher = launcher,
                .online = modules / "judge-online",
                .kit_include = source / "judge/kit",
                .starter = source / "judge/kit/starter",
                .in_build_tree = true,
                .kit = source,
                .format_reader = source / "judge/input/core",
                .jvm_server = source / "judge/sandbox/servers/jvm",
                .jvm_channel = modules / "sandbox/servers/judge-jvm.so"};
    }
    const fs::path libexec =
        fs::exists(folder / "judge-online") ? folder : (folder / JUDGE_BIN_TO_LIBEXEC).lexically_normal();
    const fs::path launcher = libexec / "judge-launcher";
    const fs::path data = (libexec / JUDGE_LIBEXEC_TO_DATA).lexically_normal();
    if (!fs::exists(launcher)) {
        throw Error("{} is missing; install with `meson install` rather than by copying the executable", launcher);
    }
    return {.launcher = launcher,
            .online = libexec / "judge-online",
            .kit_include = data / "include",
            .starter = data / "starter",
            .kit = data / "kit",
            .format_reader = data / "input/core",
            .jvm_server = data / "jvm",
            .jvm_channel = libexec / "judge-jvm.so"};
}

}  // namespace

const Installation& installation() {
    static const Installation found = locate();
    return found;
}

bool is_installed(const fs::path& path) {
    return !installation().in_build_tree && is_within(path, resolved(installation().kit));
}

}  // namespace judge
