#include "toolchain/installations.h"

#include "base/paths.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

/// Whether this is a folder of programs in an installation, which then has their libraries.
bool is_part_of_installation(const fs::path& folder) {
    const fs::path parent = folder.parent_path();
    std::error_code missing;
    const bool is_too_wide = parent == "/" || fs::equivalent(parent, from_environment("HOME"), missing);
    return (folder.filename() == "bin" || folder.filename() == "shims") && !is_too_wide;
}

/// A folder of the user's own scripts has no libraries, and a hidden one in the home folder, such as ~/.local, has the
/// data of many programs.
bool is_one_installation(const fs::path& folder) {
    std::error_code missing;
    const bool is_shared = folder.filename().native().starts_with('.') &&
                           fs::equivalent(folder.parent_path(), from_environment("HOME"), missing);
    return !is_shared && (is_there(folder / "lib") || is_there(folder / "lib64") || is_there(folder / "libexec"));
}

std::vector<fs::path> with_libraries(const fs::path& programs) {
    std::vector<fs::path> paths{programs};
    if (!is_part_of_installation(programs)) return paths;
    // A version manager keeps the real programs beside its shims.
    if (programs.filename() == "shims") return {programs.parent_path()};
    for (const char* name : {"lib", "lib64", "libexec", "pyvenv.cfg"}) paths.push_back(programs.parent_path() / name);
    return paths;
}

}  // namespace

std::vector<fs::path> programs_on_path() {
    const std::string search = from_environment("PATH");
    std::vector<fs::path> paths;
    for (const std::string_view folder : split(search, ':')) {
        if (folder.starts_with('/')) paths = paths + with_libraries(folder.substr(0, folder.find_last_not_of('/') + 1));
    }
    return paths;
}

std::vector<fs::path> installation_of(const std::string& name) {
    const std::optional<fs::path> path = find_on_path(name);
    if (!path) return {};
    const fs::path real = fs::canonical(*path).parent_path();
    std::vector<fs::path> paths = std::vector{*path} + with_libraries(real);
    if (is_part_of_installation(real) && is_one_installation(real.parent_path())) paths.push_back(real.parent_path());
    // A virtual environment has a link to the interpreter, and libraries of its own.
    return is_part_of_installation(path->parent_path()) ? paths + with_libraries(path->parent_path()) : paths;
}

}  // namespace judge
