#include "corpus/generated_folder.h"

#include <unistd.h>

#include <utility>

#include "base/sha256.h"
#include "model/recipe.h"

namespace judge {

GeneratedFolder::GeneratedFolder(fs::path path)
    : path_(std::move(path)), lock_(wait_for_lock(path_, Lock::exclusive)) {}

void GeneratedFolder::look_at(const std::string& file) {
    if (access(path_of(file).c_str(), F_OK) != 0) return;
    std::string hash = sha256_of_file(path_of(file));
    const std::lock_guard lock(mutex_);
    on_disk_[file] = std::move(hash);
}

std::string GeneratedFolder::hash_on_disk(const std::string& file) const {
    const std::lock_guard lock(mutex_);
    return hash_in(on_disk_, file);
}

bool GeneratedFolder::was_made(const std::string& file, const std::string& hash) const {
    const std::lock_guard lock(mutex_);
    return !hash.empty() && hash == hash_in(stamps_, file);
}

DraftFile GeneratedFolder::draft(const std::string& file, const std::string& ingredients, bool trusts_stamps,
                                 const std::function<void(PendingFile&)>& write) const {
    const std::string on_disk = hash_on_disk(file);
    const bool is_current = was_made(file, on_disk) && was_made("recipe of " + file, ingredients);
    DraftFile made{.hash = on_disk, .ingredients = ingredients};
    if (is_current && trusts_stamps) return made;
    made.file = std::make_unique<PendingFile>(path_of(file));
    write(*made.file);
    made.hash = sha256_of_file(made.file->draft());
    if (is_current && made.hash == on_disk) made.file.reset();
    return made;
}

void GeneratedFolder::place(const std::string& file, const DraftFile& made) {
    if (!made.file) return;
    made.file->commit();
    const std::lock_guard lock(mutex_);
    on_disk_[file] = stamps_[file] = made.hash;
    stamps_["recipe of " + file] = made.ingredients;
    has_new_stamps_ = true;
}

void GeneratedFolder::load_stamps() {
    try {
        if (fs::exists(path_ / kStampsFile))
            stamps_ = parse_hash_list(read_file(path_ / kStampsFile, mebibytes(1024)), kStampsFile);
    } catch (const Error&) {
        stamps_.clear();  // Without them everything is made again, which only takes time.
    }
}

void GeneratedFolder::save_stamps() {
    if (std::exchange(has_new_stamps_, false)) write_atomically(path_ / kStampsFile, format_hash_list(stamps_));
}

}  // namespace judge
