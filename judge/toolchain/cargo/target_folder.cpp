#include "toolchain/cargo/target_folder.h"

#include <algorithm>

#include "base/paths.h"

namespace judge {
namespace {

constexpr const char* kReadsFile = "reads";

bool is_seen_by_cargo(const Reads::Change& change, fs::file_time_type last_build) {
    const fs::path& path = change.path;
    if (path.extension() == ".rs" || is_one_of(path.filename().native(), {"Cargo.toml", "Cargo.lock"}))
        return !is_there(path) || fs::last_write_time(path) > last_build;
    // Cargo looks through all of a package's files itself.
    return change.use != PathUse::opened &&
           enclosing(path, [](const fs::path& folder) { return is_there(folder / "Cargo.toml"); });
}

}  // namespace

TargetFolder::TargetFolder(Cache& cache, const std::string& key) : cache_(cache), entry_(cache.workspace(key)) {
    fs::create_directories(path_);
    lock_ = wait_for_lock(path_, Lock::exclusive);
    const fs::path kept = entry_.folder / kReadsFile;
    reads_ = Reads::parse(is_there(kept) ? read_file(kept) : "");
    const auto is_seen = [&](const Reads::Change& change) {
        return is_seen_by_cargo(change, fs::last_write_time(kept));
    };
    if (!reads_.is_whole || !std::ranges::all_of(reads_.take_changes(), is_seen)) {
        fs::remove_all(path_ / "release");
        reads_ = {};
    }
    fs::remove(kept);
}

void TargetFolder::keep(const Reads& reads) {
    reads_.add(reads);
    reads_.leave_out(cache_.folder());
    write_atomically(entry_.folder / kReadsFile, reads_.text());
}

}  // namespace judge
