#include "store/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <tuple>

#include "base/folder_removal.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "store/file_stamp.h"
#include "store/hashing.h"

namespace judge {
namespace {

constexpr const char* kLayout = "entries-1";
constexpr const char* kSeal = ".seal";
constexpr const char* kDraftPrefix = "judge-";  // The names of a TemporaryFolder start with this too.

/// Trimming looks at every entry, which in a full cache takes longer than a test of a script. So it is due only once a
/// sixteenth of the capacity has been added. Each process appends one byte to this file for each unit that it adds.
constexpr const char* kTally = "added.lock";
constexpr Bytes kUnitOfTally = kibibytes(16);

/// Other processes add and remove files meanwhile, so whatever cannot be read counts as nothing.
Bytes size_on_disk(const fs::path& path) {
    const auto own_size = [](const fs::path& one) {
        struct stat status{};
        return lstat(one.c_str(), &status) == 0 ? static_cast<std::uint64_t>(status.st_blocks) * 512 : 0;
    };
    Bytes size{own_size(path)};
    std::error_code gone;
    for (fs::recursive_directory_iterator at(path, gone); !gone && at != end(at); at.increment(gone)) {
        size.count += own_size(at->path());
    }
    return size;
}

}  // namespace

std::string seal_of(const fs::path& folder) {
    const auto is_left_out = [](const fs::path& path) {
        return is_clutter(path.filename().native()) || is_there(path / "CACHEDIR.TAG");
    };
    return hash_of_folder(folder, sha256_of_file, {is_left_out});
}

Cache::Cache(const fs::path& root, Bytes capacity, Observer& observer)
    : folder_(root.empty() ? root : root / kLayout), capacity_(capacity), observer_(observer) {}

std::optional<CacheEntry> Cache::find_unchecked(const std::string& key) const {
    if (folder_.empty()) return std::nullopt;
    Descriptor lock = try_lock(folder_ / key, Lock::shared);
    if (!lock) return std::nullopt;
    futimens(lock.get(), nullptr);
    return CacheEntry{folder_ / key, std::make_shared<Descriptor>(std::move(lock))};
}

std::optional<CacheEntry> Cache::find(const std::string& key) const {
    std::optional<CacheEntry> entry = find_unchecked(key);
    try {
        return entry && read_file(entry->folder / kSeal) == seal_of(entry->folder) ? entry : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

CacheEntry Cache::store(const std::string& key, const std::function<void(const fs::path&)>& fill) {
    return store_as([&](const std::string&) { return key; }, fill);
}

CacheEntry Cache::store_by_contents(const std::string& origin, const std::function<void(const fs::path&)>& fill) {
    return store_as([&](const std::string& seal) { return Sha256().add_field(origin).add(seal).finish(); }, fill);
}

CacheEntry Cache::store_as(const Naming& naming, const std::function<void(const fs::path&)>& fill) {
    std::string reason;
    try {
        return store_shared(naming, fill);
    } catch (const fs::filesystem_error& fault) {
        reason = fault.code().message();
    } catch (const Error& fault) {
        reason = fault.what();
    }
    const auto temporary = std::make_shared<TemporaryFolder>(TemporaryFolder::Use::programs);
    fill(temporary->path());  // If this fails too, the cache was not to blame.
    observer_.note("cache", fmt::format("cannot write to the cache in {} ({}), so builds are not kept; "
                                        "XDG_CACHE_HOME chooses another place",
                                        folder_.parent_path(), reason));
    return {temporary->path(), temporary};
}

CacheEntry Cache::store_shared(const Naming& naming, const std::function<void(const fs::path&)>& fill) {
    make_folder();
    const TemporaryFolder draft(folder_);
    const auto lock = std::make_shared<Descriptor>(try_lock(draft.path(), Lock::shared));
    fill(draft.path());
    const std::string seal = seal_of(draft.path());
    const std::string key = naming(seal);
    write_file(draft.path() / kSeal, seal);

    for (int attempt = 0; rename(draft.path().c_str(), (folder_ / key).c_str()) != 0; ++attempt) {
        if (attempt == 3) throw_errno("cannot add an entry");
        if (std::optional<CacheEntry> others = find(key)) return *others;
        discard(key);
    }
    note_growth(size_on_disk(folder_ / key));
    trim_if_due();
    return {folder_ / key, lock};
}

CacheEntry Cache::workspace(const std::string& key) {
    if (!has_opened_workspace_.exchange(true)) note_unknown_growth();
    std::optional<CacheEntry> entry = find_unchecked(key);
    if (entry && access(entry->folder.c_str(), W_OK) == 0) return *entry;
    return store(key, [](const fs::path&) {});
}

void Cache::discard(const std::string& key) const {
    // It is renamed first, so that no other process finds it half removed.
    const fs::path doomed = folder_ / fmt::format("{}{}-{}", kDraftPrefix, gettid(), key);
    std::error_code gone;
    fs::rename(folder_ / key, doomed, gone);
    remove_folder(doomed.c_str());
}

std::string Cache::recall(const std::string& key) const {
    const fs::path file = folder_ / (key + ".txt");
    if (folder_.empty() || access(file.c_str(), R_OK) != 0) return {};
    try {
        const Descriptor opened = open_to_read(file);
        futimens(opened.get(), nullptr);
        return read_start(opened.get(), mebibytes(64));
    } catch (const Error&) {
        return {};
    }
}

bool Cache::remember(const std::string& key, std::string_view text) const {
    try {
        if (folder_.empty() || recall(key) == text) return !folder_.empty();
        write_atomically(folder_ / (key + ".txt"), text);
        note_growth(Bytes{text.size()});
        return true;
    } catch (const Error&) {
        return false;  // store() tells the user of a cache that cannot be written to.
    }
}

void Cache::forget(const std::string& key) const {
    if (!folder_.empty()) unlink((folder_ / (key + ".txt")).c_str());
}

Descriptor Cache::lock_records() const {
    if (folder_.empty()) return {};
    // The wait is short, and goes on after Ctrl-C, when results are still saved.
    Descriptor lock(open((folder_ / "results.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (lock) flock(lock.get(), LOCK_EX);
    return lock;
}

Bytes Cache::size() const {
    return folder_.empty() ? Bytes() : size_on_disk(folder_);
}

void Cache::make_folder() const {
    if (folder_.empty()) throw Error("HOME is not set");
    fs::create_directories(folder_);
    if (is_mounted_noexec(folder_)) throw Error("it is mounted noexec");
}

void Cache::note_growth(Bytes size) const {
    if (folder_.empty() || is_trimming_due()) return;
    const Descriptor tally(open((folder_ / kTally).c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
    const std::string units(size.count / kUnitOfTally.count + 1, '.');
    std::ignore = write(tally.get(), units.data(), units.size());
}

bool Cache::is_trimming_due() const {
    const std::optional<FileStamp> tally = stamp_of(folder_ / kTally);
    return tally && tally->size * kUnitOfTally.count > capacity_.count / 16;
}

void Cache::trim_if_due() {
    // Of several that find it due, only one can remove the tally.
    if (folder_.empty() || !is_trimming_due() || unlink((folder_ / kTally).c_str()) != 0) return;
    struct Item {
        fs::file_time_type used;
        std::string key;
        Bytes size;
    };
    std::vector<Item> items;
    Bytes total;
    const auto abandoned = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, gone)) {
        Item item{entry.last_write_time(gone), entry.path().filename(), size_on_disk(entry.path())};
        if (gone || item.key.ends_with(".lock")) continue;
        if (item.key.starts_with(kDraftPrefix) || item.key.starts_with('.')) {
            if (item.used < abandoned) remove_folder(entry.path().c_str());
            continue;
        }
        total.count += item.size.count;
        items.push_back(std::move(item));
    }
    std::ranges::sort(items, {}, &Item::used);
    for (const Item& item : items) {
        if (total <= capacity_) return;
        if (const Descriptor unused = try_lock(folder_ / item.key, Lock::exclusive)) {
            discard(item.key);
            total.count -= item.size.count;
        }
    }
}

}  // namespace judge
