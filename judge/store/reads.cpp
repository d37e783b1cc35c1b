#include "store/reads.h"

#include <unistd.h>

#include <algorithm>
#include <vector>

#include "base/files.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "store/hashing.h"

namespace judge {
namespace {

/// This opens a state that goes by contents.
constexpr char kByContents = '=';
constexpr Bytes kLargestReadByContents = mebibytes(1);

PathUse use_in(const std::string& use_and_path) {
    return static_cast<PathUse>(use_and_path.front());
}

/// Returns an empty text for what has to go by its stamp.
std::string state_by_contents(const std::string& path, PathUse use) {
    if (use == PathUse::listed && access(path.c_str(), R_OK) == 0) {
        Sha256 names;
        for (const fs::path& entry : sorted_entries(path)) {
            std::error_code gone;
            names.add_field(entry.filename().native())
                .add_field(std::to_string(static_cast<int>(fs::symlink_status(entry, gone).type())));
        }
        return kByContents + names.finish();
    }
    struct stat status{};
    if (use != PathUse::opened || stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) ||
        FileStamp(status).size > kLargestReadByContents.count)
        return {};
    try {
        return fmt::format("{}{} {:o} {}", kByContents, sha256_of_file(path), status.st_mode, target_of_link(path));
    } catch (const Error&) {
        return {};
    }
}

bool still_holds(const std::pair<std::string, std::string>& record) {
    const auto& [use_and_path, state] = record;
    const PathUse use = use_in(use_and_path);
    // A program does not depend on a file that it only writes, but it may depend on being the one to make it.
    if (use == PathUse::written && !state.empty()) return true;
    return state == (state.starts_with(kByContents) ? state_by_contents : state_of)(use_and_path.substr(1), use);
}

}  // namespace

Reads Reads::parse(std::string_view text) {
    Reads reads;
    const std::vector<std::string_view> fields = split(text, '\0');
    for (std::size_t at = 0; at + 2 < fields.size() && !fields[at].empty(); at += 2)
        reads.records_.emplace_hint(reads.records_.end(), fields[at], fields[at + 1]);
    reads.is_whole = fields.size() == 2 * reads.size() + 1 && fields.back() == kEndOfPaths;
    return reads;
}

std::string Reads::text() const {
    std::string text;
    for (const auto& [use_and_path, state] : records_)
        text.append(use_and_path).append(1, '\0').append(state).append(1, '\0');
    return text + (is_whole ? kEndOfPaths : "");
}

void Reads::add(const Reads& other) {
    records_.insert(other.records_.begin(), other.records_.end());
    is_whole = is_whole && other.is_whole;
    was_disturbed = was_disturbed || other.was_disturbed;
}

void Reads::add(PathUse use, const std::string& path) {
    records_.emplace(static_cast<char>(use) + path, state_of(path, use));
}

void Reads::leave_out(const std::string& path) {
    if (path.empty()) return;
    std::erase_if(records_, [&](const Record& record) {
        const std::string_view named = std::string_view(record.first).substr(1);
        return lies_in(named, path) && lies_in(fs::path(named).lexically_normal().native(), path);
    });
}

void Reads::settle() {
    std::set<Record> settled;
    for (const Record& record : records_) {
        const std::string path = record.first.substr(1);
        const std::string state = is_systems(path) ? "" : state_by_contents(path, use_in(record.first));
        // This comes second, so that the contents are known to be those that were read.
        is_whole = is_whole && still_holds(record);
        if (use_in(record.first) != PathUse::written || record.second.empty())
            settled.emplace_hint(settled.end(), record.first, state.empty() ? record.second : state);
    }
    records_ = std::move(settled);
}

bool Reads::are_unchanged() const {
    return is_whole && std::ranges::all_of(records_, still_holds);
}

std::vector<Reads::Change> Reads::take_changes() {
    std::vector<Change> changes;
    Reads now;
    std::erase_if(records_, [&](const Record& record) {
        if (still_holds(record)) return false;
        const Change& change = changes.emplace_back(Change{use_in(record.first), record.first.substr(1)});
        now.add(change.use, change.path);
        return true;
    });
    now.settle();
    add(now);
    return changes;
}

Strings Reads::paths(PathUse use) const {
    Strings paths;
    for (const auto& [use_and_path, state] : records_) {
        if (use_in(use_and_path) == use) paths.push_back(use_and_path.substr(1));
    }
    return paths;
}

Strings Reads::files() const {
    Strings files;
    for (const auto& [use_and_path, state] : records_) {
        const bool is_file = !state.empty() && (is_digit(state.front()) || state.front() == kByContents);
        if (use_in(use_and_path) == PathUse::opened && is_file) files.push_back(use_and_path.substr(1));
    }
    return files;
}

}  // namespace judge
