#include "package/starter.h"

#include <algorithm>
#include <random>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "base/text.h"

namespace judge {

std::vector<fs::path> add_starter_problem(const fs::path& kit, const std::string& name) {
    if (is_installed(kit)) throw Error("{} is part of the installation; run this in a folder of your own", kit);
    if (!is_plain_file_name(name) || contains(name, "."))
        throw Error("\"{}\" cannot be a problem's name; use letters, digits, - and _", name);
    std::vector<fs::path> taken{kit / "testcases" / name, kit / "solution/variants" / name};
    for (const fs::path& solution : list_folder(kit / "solution")) {
        if (solution.stem() == name) taken.push_back(solution);
    }
    if (name == "variants") throw Error("a kit keeps its variants under that name; choose another");
    for (const fs::path& path : taken) {
        if (fs::exists(fs::symlink_status(path))) throw Error("{} exists already; choose another name", path);
    }

    const std::string uuid =
        uuid_from(fmt::format("{} {} {}", name, std::random_device()(), Clock::now().time_since_epoch().count()));
    Strings files = list_files_below(installation().starter);
    if (files.empty()) throw Error("{} is missing; install judge again", installation().starter);
    std::ranges::sort(files);
    if (!fs::exists(kit / "testcases") && !fs::exists(kit / ".gitignore"))
        write_file(kit / ".gitignore", "/testcases/*/data/secret/generated/\n");
    std::vector<fs::path> written;
    for (const std::string& file : files) {
        const std::string text = read_file(installation().starter / file);
        write_atomically(written.emplace_back(kit / replace_all(file, "NAME", name)),
                         replace_all(replace_all(text, "@NAME@", name), "@UUID@", uuid));
    }
    return written;
}

}  // namespace judge
