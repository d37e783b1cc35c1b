#include "package/hand_ins/versions.h"

#include <algorithm>

#include "base/sha256.h"

namespace judge {

Strings Versions::sources_of(const WorkFiles& files) const {
    Strings names = names_of(files);
    std::erase_if(names, [&](const std::string& name) { return language_of(name, gathering_.languages) == nullptr; });
    return names;
}

WorkFiles Versions::unpacked_files(const std::string& name, const fs::path& archive, std::size_t depth) {
    constexpr std::size_t kDeepest = 4;
    constexpr std::size_t kMostArchives = 64;
    if (archives_ == kMostArchives) throw NothingToRun("it has more than the limit of {} archives", kMostArchives);
    if (depth >= kDeepest) throw NothingToRun("archives are nested deeper than the limit of {}: {}", kDeepest, name);
    if (!folder_) folder_.emplace();
    const fs::path folder = folder_->path() / std::to_string(++archives_) / kCopiesFolder / name;
    const auto under_own_name = [&](const std::string& fault) { return replace_all(fault, shown(archive), name); };
    try {
        const UnpackingPlan plan(archive, listed_);
        plan.take_from(written_);
        try {
            plan.take_from(gathering_.download.allowance);
        } catch (const BadArchive& fault) {
            throw Error("with the rest of the class, {}", under_own_name(fault.what()));
        }
        const UnpackingFaults faults = plan.unpack_into(folder);
        if (!faults.empty()) throw BadArchive("{}", faults.begin()->second);
    } catch (const BadArchive& fault) {
        throw NothingToRun("{}", under_own_name(fault.what()));
    }
    Listing listing;
    listing.add(folder, name);
    return listing.files;
}

std::vector<WorkFiles> Versions::all_among(WorkFiles files, std::size_t depth) {
    std::vector<WorkFiles> versions;
    try {
        for (const auto& [name, path] : files) {
            if (is_named_as_archive(name))
                versions = std::move(versions) + all_among(unpacked_files(name, path, depth), depth + 1);
        }
    } catch (const NothingToRun& fault) {
        if (sources_of(files).empty()) throw;
        gathering_.observer.note("archive of " + student_.path.native(),
                                 fmt::format("{} is judged without its archives: {}", student_.name, fault.what()));
        versions.clear();
    }
    versions.insert(versions.begin(), std::move(files));
    return versions;
}

WorkFiles Versions::the_one_among(const WorkFiles& files) {
    std::vector<WorkFiles> versions = all_among(files, 0);
    WorkFiles together;
    for (const WorkFiles& version : versions) together.insert(version.begin(), version.end());
    std::erase_if(versions, [&](const WorkFiles& version) { return sources_of(version).empty(); });
    if (versions.size() == 1) return versions.front();
    if (versions.empty()) {
        std::erase_if(together, [](const auto& file) { return is_named_as_archive(file.first); });
        return together.empty() ? files : together;
    }

    std::vector<std::set<std::string>> hashes;
    Strings examples;
    for (const WorkFiles& version : versions) {
        hashes.emplace_back();
        for (const std::string& name : sources_of(version)) hashes.back().insert(sha256_of_file(version.at(name)));
        examples.push_back(sources_of(version).front());
    }
    for (std::size_t i = 0; i < versions.size(); ++i) {
        if (std::ranges::all_of(hashes, [&](const auto& other) { return std::ranges::includes(hashes[i], other); }))
            return versions[i];
    }
    throw unclear_program(examples);
}

}  // namespace judge
