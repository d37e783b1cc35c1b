#include "package/hand_ins/work_files.h"

#include <algorithm>

#include "base/interrupt.h"
#include "base/paths.h"
#include "package/hand_ins/by_products.h"
#include "source/source_files.h"
#include "store/file_stamp.h"

namespace judge {

Strings names_of(const WorkFiles& files) {
    Strings names;
    for (const auto& [name, path] : files) names.push_back(name);
    return names;
}

NothingToRun unclear_program(const Strings& names) {
    return NothingToRun("unclear: {} could each be the program; only one may be there", first_few(names, 6));
}

void Listing::add(const fs::path& path, const std::string& name) {
    if (fs::is_symlink(path)) {
        link_out = path;
    } else if (!is_clutter(name)) {
        add_below(path, name, fs::canonical(path));
    }
}

void Listing::add_below(const fs::path& path, const fs::path& name, const fs::path& top) {
    throw_if_interrupted();
    const bool is_link = fs::is_symlink(path);
    if (std::error_code loop; is_link && !is_within(real_path(path), top)) {
        link_out = path;
    } else if (fs::is_regular_file(path, loop)) {
        if (!files.emplace(name, path).second) throw NothingToRun("unclear: {} was handed in twice", name.native());
        if (files.size() > kMostSourceFiles)
            throw NothingToRun("it has more than the limit of {} files", kMostSourceFiles);
    } else if (!is_link && fs::is_directory(path)) {
        const std::set<std::string> names = names_in(path);
        const std::set<std::string> by_products = by_products_among(names);
        for (const std::string& inside : names) {
            if (!by_products.contains(inside)) add_below(path / inside, name / inside, top);
            leaves_out = leaves_out || (by_products.contains(inside) && !is_clutter(inside));
        }
    }
}

std::set<std::string> names_in(const fs::path& folder) {
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) names.insert(entry.path().filename());
    return names;
}

std::string common_folder(const Strings& names) {
    if (names.empty()) return {};
    const auto [first, last] = std::ranges::minmax(names);
    const std::string shared(first.begin(), std::ranges::mismatch(first, last).in1);
    return shared.substr(0, shared.rfind('/') + 1);
}

}  // namespace judge
