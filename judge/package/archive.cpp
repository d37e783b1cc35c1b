#include "package/archive.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <map>
#include <memory>

#include <archive.h>
#include <archive_entry.h>

#include "base/byte_stream.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "base/paths.h"
#include "base/text.h"

namespace judge {
namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

/// libarchive converts names to the locale's charset, and drops those that do not fit.
class NamesInUtf8 {
public:
    NamesInUtf8() = default;
    NamesInUtf8(const NamesInUtf8&) = delete;
    NamesInUtf8& operator=(const NamesInUtf8&) = delete;
    ~NamesInUtf8() {
        uselocale(before_);
        if (utf8_ != nullptr) freelocale(utf8_);
    }

    bool is_in_force() const { return utf8_ != nullptr; }

private:
    locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before_ = uselocale(utf8_);
};

std::string_view complaint_of(archive* handle) {
    const char* const text = archive_error_string(handle);
    return text != nullptr ? trim(text) : "it is cut short";
}

class ZipReader {
public:
    explicit ZipReader(const fs::path& zip) : zip_(zip), file_(open_to_read(zip)) {
        // The list at the end is the only place that has modes and links, and it shows that the file is whole.
        archive_read_support_format_zip_seekable(handle_.get());
        if (archive_read_open_fd(handle_.get(), file_.get(), 1 << 16) != ARCHIVE_OK) {
            throw Error("{} is not a zip file, or only a part of one; download or pack it again", zip);
        }
    }

    /// Null at the end.
    archive_entry* next() {
        throw_if_interrupted();
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(handle_.get(), &entry);
        if (status == ARCHIVE_EOF) return nullptr;
        if (status < ARCHIVE_WARN) throw damaged();
        if (archive_entry_pathname(entry) == nullptr) {
            if (names_.is_in_force()) throw damaged();
            throw Error("{} has a name that is not ASCII, and this system lacks the locale C.UTF-8; unpack it yourself",
                        zip_);
        }
        if (archive_entry_is_encrypted(entry) != 0) throw Error("{} has a password; unpack it yourself", zip_);
        return entry;
    }

    void read(const Sink& sink) {
        std::array<char, 1 << 16> buffer;
        while (const la_ssize_t count = archive_read_data(handle_.get(), buffer.data(), buffer.size())) {
            throw_if_interrupted();
            if (count < 0) throw damaged();
            sink({buffer.data(), static_cast<std::size_t>(count)});
        }
    }

private:
    Error damaged() const { return Error("{} is damaged: {}", zip_, complaint_of(handle_.get())); }

    const NamesInUtf8 names_;
    fs::path zip_;
    Descriptor file_;
    ArchiveHandle handle_{archive_read_new(), archive_read_free};
};

Error too_large_to_unpack(const fs::path& zip) {
    return Error("{} unpacks to more than the limit of {}; if it is sound, unpack it yourself", zip,
                 describe(kLargestUnpacked));
}

/// Empty for what is not worth unpacking.
fs::path place_of(archive_entry* entry, const fs::path& zip) {
    constexpr std::size_t kDeepest = 64;
    const std::string name = replace_all(archive_entry_pathname(entry), "\\", "/");
    const std::vector<std::string_view> parts = split(name, '/');
    if (name.starts_with('/') || std::ranges::count(parts, "..") > 0) {
        throw Error("{} holds {}, which would lie outside the folder that it is unpacked in", zip, name.substr(0, 200));
    }
    if (parts.size() > kDeepest) throw Error("{} has folders nested deeper than the limit of {}", zip, kDeepest);
    if (name.ends_with('/') || archive_entry_filetype(entry) == AE_IFDIR || std::ranges::count(parts, "__MACOSX") > 0)
        return {};
    return fs::path(name).lexically_normal();
}

/// Goes by what the zip says of itself, so that most refusals come before anything is written.
void inspect_archive(const fs::path& zip) {
    ZipReader reader(zip);
    std::size_t count = 0;
    Bytes size;
    while (archive_entry* const entry = reader.next()) {
        place_of(entry, zip);
        if (++count > kMostArchiveEntries)
            throw Error("{} holds more than the limit of {} entries", zip, kMostArchiveEntries);
        size.count += std::min(static_cast<std::uint64_t>(archive_entry_size(entry)), kLargestUnpacked.count + 1);
        if (size > kLargestUnpacked) throw too_large_to_unpack(zip);
    }
}

/// Links are made last, so nothing is ever written through one.
void make_links(const std::map<fs::path, std::string>& links, const fs::path& zip, const fs::path& folder) {
    std::error_code failure;
    for (const auto& [place, target] : links) {
        fs::create_symlink(target, folder / place, failure);
        if (failure)
            throw Error("{} holds the link {}, which cannot be made: {}", zip, place.native(), failure.message());
    }
    const fs::path top = fs::canonical(folder);
    for (const auto& [place, target] : links) {
        // The folder is renamed later, so a target must not depend on its name either.
        const bool climbs_out = (place.parent_path() / target).lexically_normal().native().starts_with("../");
        if (target.starts_with('/') || climbs_out || !is_within(fs::canonical(folder / place, failure), top)) {
            throw Error("{} holds the link {} to {}, which is outside the zip or missing", zip, place.native(), target);
        }
    }
}

}  // namespace

bool is_archive(const fs::path& path) {
    if (!fs::is_regular_file(path)) return false;
    const std::string extension = to_lower(path.extension().native());
    if (extension == ".zip" || extension == ".kpp") return true;
    return extension != ".in" && read_start(path, Bytes{4}) == "PK\3\4";
}

void unpack(const fs::path& zip, const fs::path& folder) {
    inspect_archive(zip);
    fs::create_directories(folder);
    ZipReader reader(zip);
    std::map<fs::path, std::string> links;
    Bytes written;
    while (archive_entry* const entry = reader.next()) {
        const fs::path place = place_of(entry, zip);
        if (place.empty()) continue;
        const fs::path path = folder / place;
        std::error_code clash;
        fs::create_directories(path.parent_path(), clash);
        if (archive_entry_filetype(entry) == AE_IFLNK) {
            links[place] = archive_entry_symlink(entry) != nullptr ? archive_entry_symlink(entry) : "";
            continue;
        }
        const mode_t mode = (archive_entry_perm(entry) & S_IXUSR) != 0 ? 0755 : 0644;
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (!file && errno == EEXIST) throw Error("{} holds {} twice; pack it again", zip, place.native());
        if (!file) throw_errno("cannot unpack {} from {}", place.native(), zip);
        reader.read([&](std::string_view bytes) {
            written.count += bytes.size();
            if (written > kLargestUnpacked) throw too_large_to_unpack(zip);
            write_all(file.get(), bytes, path);
        });
    }
    make_links(links, zip, folder);
}

void pack(const fs::path& folder, const fs::path& zip) {
    Strings names = list_files_below(folder);
    std::ranges::sort(names);
    const NamesInUtf8 utf8;
    PendingFile pending(zip);
    const Descriptor out = open_to_write(pending.draft());
    const ArchiveHandle handle(archive_write_new(), archive_write_free);
    const auto require = [&](bool done) {
        if (!done) throw Error("cannot write {}: {}", zip, std::strerror(archive_errno(handle.get())));
    };
    require(archive_write_set_format_zip(handle.get()) == ARCHIVE_OK &&
            archive_write_open_fd(handle.get(), out.get()) == ARCHIVE_OK);
    for (const std::string& name : names) {
        const fs::path path = folder / name;

        // With no time set, the zip gets its earliest one, in every time zone.
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | (access(path.c_str(), X_OK) == 0 ? 0755 : 0644));
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(fs::file_size(path)));
        require(archive_write_header(handle.get(), entry.get()) >= ARCHIVE_WARN);
        read_in_pieces(path, [&](std::string_view bytes) {
            require(archive_write_data(handle.get(), bytes.data(), bytes.size()) >= 0);
        });
    }
    require(archive_write_close(handle.get()) == ARCHIVE_OK);
    pending.commit();
}

}  // namespace judge
