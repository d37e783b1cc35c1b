#include "package/hand_ins/unpacking.h"

#include <utility>

#include "base/text.h"
#include "package/hand_ins/by_products.h"

namespace judge {
namespace {

/// Has a set of names for each folder of an archive. The key is the folder's path with its last slash.
using NamesByFolder = std::map<std::string, std::set<std::string>>;

/// Calls `visit` with each folder on the way to an entry and the next name in it, for as long as it returns true.
template <typename Visit>
void follow(const std::string& entry, Visit visit) {
    std::string folder;
    for (const std::string_view name : split(entry, '/')) {
        if (!visit(folder, std::string(name))) return;
        folder.append(name).append("/");
    }
}

NamesByFolder by_products_of(const std::vector<ArchiveEntry>& entries, const fs::path& archive, Allowance& listed) {
    NamesByFolder names;
    for (const ArchiveEntry& entry : entries) {
        follow(entry.name, [&](const std::string& folder, const std::string& name) {
            // An archive need not have entries for its folders, so those are counted here.
            if (names[folder].insert(name).second && entry.name.size() > folder.size() + name.size() + 1)
                listed.take(1, {}, archive);
            return true;
        });
    }
    for (auto& [folder, inside] : names) inside = by_products_among(inside);
    return names;
}

}  // namespace

bool is_named_as_archive(const fs::path& file) {
    return is_one_of(to_lower(file.extension().native()),
                     {".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".txz"});
}

UnpackingPlan::UnpackingPlan(fs::path archive, Allowance& listed) : archive_(std::move(archive)) {
    const std::vector<ArchiveEntry> entries = list_archive(archive_, listed);
    const NamesByFolder by_products = by_products_of(entries, archive_, listed);
    std::vector<const ArchiveEntry*> links;
    for (const ArchiveEntry& entry : entries) {
        bool is_wanted = true;
        follow(entry.name, [&](const std::string& folder, const std::string& name) {
            folders_.insert(folder);
            return is_wanted = !by_products.at(folder).contains(name);
        });
        if (!is_wanted) continue;
        if (entry.link) {
            links.push_back(&entry);
        } else {
            (entry.is_folder ? folders_ : files_).insert(entry.name);
            size_.count += entry.size.count;
        }
    }
    // A link to what is left out does no harm, but one that leads outside is to be reported.
    for (const ArchiveEntry* link : links) {
        const fs::path target = (fs::path(link->name).parent_path() / link->link.value_or("")).lexically_normal();
        if (link->leads_outside() || files_.contains(target)) files_.insert(link->name);
    }
}

UnpackingFaults UnpackingPlan::unpack_into(const fs::path& folder) const {
    std::error_code clash;
    for (const std::string& name : folders_) fs::create_directories(folder / name, clash);
    UnpackingFaults faults;
    extract(
        archive_, folder, [&](const std::string& name) { return files_.contains(name); },
        [&](const std::string& name, const BadArchive& fault) { faults.emplace(folder / name, fault.what()); });
    return faults;
}

Download::Download(const fs::path& path) : given(path), folder(path) {
    if (fs::is_directory(path)) return;
    Allowance listed;
    const UnpackingPlan plan(path, listed);
    plan.take_from(allowance);
    folder = unpacked_.emplace().path() / kCopiesFolder / path.filename();
    faults = plan.unpack_into(folder);
}

}  // namespace judge
