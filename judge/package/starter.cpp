#include "package/starter.h"

#include <map>
#include <random>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "base/text.h"

namespace judge {
namespace {

/// A folder of kit/starter/ has only the files that differ from those of the layers below it.
struct Layer {
    std::string folder;
    Strings drops = {};  ///< Files from below whose paths have one of these in them.
};

std::vector<Layer> layers_of(StarterKind kind) {
    const Layer plain{"plain"};
    const Layer checker{"checker", {"/variants/"}};
    if (kind == StarterKind::checker) return {plain, checker};
    if (kind == StarterKind::interactor) return {plain, checker, {"interactor", {"/variants/", "/output_validator/"}}};
    if (kind == StarterKind::subtasks) return {plain, {"subtasks", {"/data/secret/"}}};
    return {plain};
}

/// By their paths in a kit.
std::map<std::string, fs::path> starter_files(StarterKind kind) {
    std::map<std::string, fs::path> files;
    for (const Layer& layer : layers_of(kind)) {
        for (const std::string& part : layer.drops)
            std::erase_if(files, [&](const auto& file) { return contains(file.first, part); });
        const fs::path folder = installation().starter / layer.folder;
        const Strings own = list_files_below(folder);
        if (own.empty()) throw Error("{} is missing; install judge again", folder);
        for (const std::string& file : own) files[file] = folder / file;
    }
    return files;
}

}  // namespace

std::vector<fs::path> add_starter_problem(const fs::path& kit, const std::string& name, StarterKind kind) {
    if (is_installed(kit)) throw Error("{} is part of the installation; run this in a folder of your own", kit);
    if (!is_plain_file_name(name) || contains(name, "."))
        throw Error("\"{}\" cannot be a problem's name; use letters, digits, - and _", name);
    const Descriptor lock = lock_names_in(kit);
    std::vector<fs::path> taken{kit / "testcases" / name, kit / "solution/variants" / name};
    for (const fs::path& solution : list_folder(kit / "solution")) {
        if (solution.stem() == name) taken.push_back(solution);
    }
    if (name == "variants") throw Error("a kit keeps its variants under that name; choose another");
    for (const fs::path& path : taken) {
        if (name_is_taken(path)) throw Error("{} exists already; choose another name", path);
    }

    const std::string uuid =
        uuid_from(fmt::format("{} {} {}", name, std::random_device()(), Clock::now().time_since_epoch().count()));
    const std::map<std::string, fs::path> files = starter_files(kind);
    if (!fs::exists(kit / "testcases") && !fs::exists(kit / ".gitignore"))
        write_file(kit / ".gitignore", "/testcases/*/data/secret/**/generated/\n");
    std::vector<fs::path> written;
    for (const auto& [file, origin] : files) {
        const std::string text = read_file(origin);
        write_atomically(written.emplace_back(kit / replace_all(file, "NAME", name)),
                         replace_all(replace_all(text, "@NAME@", name), "@UUID@", uuid));
    }
    return written;
}

}  // namespace judge
