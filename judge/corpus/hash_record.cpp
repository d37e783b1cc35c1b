#include "corpus/hash_record.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/sha256.h"

namespace judge {

HashRecord::HashRecord(const Problem& problem, HashPolicy policy, Observer& observer)
    : recipe_(problem.recipe.value()),
      policy_(policy),
      observer_(observer),
      how_to_update_(recipe_.is_other_tools() ? recipe_.own_command : "`judge generate --update`"),
      has_file_(fs::exists(recipe_.hashes_file)),
      recorded_(recipe_.hashes) {
    if (recipe_.is_other_tools()) return;
    prefix_ = recipe_.folder.lexically_relative(problem.origin.folder) / "";
    // A list that cannot be read, as after a merge conflict, does not stop an update.
    try {
        if (has_file_) recorded_ = parse_hash_list(read_text(recipe_.hashes_file, mebibytes(512)), recipe_.hashes_file);
    } catch (const Error&) {
        if (policy != HashPolicy::update) throw;
    }
}

bool HashRecord::admits(const std::string& file, const std::string& hash, const fs::path& producer, std::size_t place) {
    if (policy_ == HashPolicy::update) {
        const std::lock_guard lock(mutex_);
        admitted_[prefix_ + file] = hash;
        return true;
    }
    const std::string& recorded = hash_of(file);
    if (hash == recorded || recipe_.hashes_file.empty()) return true;
    const std::string name = fs::path(file).filename();
    if (recorded.empty()) {
        const std::string text =
            fmt::format("{} has no hash in {}; {} records it", name, recipe_.hashes_file, how_to_update_);
        if (policy_ == HashPolicy::reuse) observer_.note("unrecorded", text);
        if (policy_ == HashPolicy::check) faults.add("files without a hash", place, text);
        return true;
    }
    faults.add("files whose hash differs", place,
               fmt::format("{} makes a {} whose hash differs from the one in {}; if that is meant, run {}", producer,
                           name, recipe_.hashes_file, how_to_update_));
    return false;
}

std::optional<std::string> HashRecord::complaint_about(const std::string& file, const std::string& path,
                                                       const fs::path& spare) const {
    const std::string& recorded = hash_of(file);
    if (recorded.empty() || recorded == sha256_of_file(path) ||
        recorded == sha256_of_file(open_clean(path, spare).path))
        return std::nullopt;
    return fmt::format("{} has a hash that differs from the one in {}; if that is meant, run {}", fs::path(path),
                       recipe_.hashes_file, how_to_update_);
}

bool HashRecord::conclude() {
    if (policy_ == HashPolicy::update) {
        if (!faults.empty() || (has_file_ && admitted_ == recorded_)) return false;
        write_atomically(recipe_.hashes_file, format_hash_list(admitted_));
        return true;
    }
    std::size_t place = 0;
    for (const auto& [key, hash] : recorded_) {
        const auto is_planned = [&, file = key.starts_with(prefix_) ? key.substr(prefix_.size())
                                                                    : ""](const std::string& extension) {
            return file.ends_with(extension) && recipe_.cases.contains(file.substr(0, file.size() - extension.size()));
        };
        if (is_planned(".in") || is_planned(recipe_.answer_extension)) continue;
        faults.add("hashes without a case", place++,
                   fmt::format("{} lists {}, which the {} does not make; if that is meant, run {}", recipe_.hashes_file,
                               key, recipe_.is_other_tools() ? "recipe" : "plan", how_to_update_));
    }
    return false;
}

}  // namespace judge
