#include "package/archive.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdint>
#include <memory>

#include <archive.h>
#include <archive_entry.h>
#include <utf8.h>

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

/// A zip that does not say that its names are in UTF-8 has them in code page 437, as those of Windows often do.
/// The table is here because a static program could not load iconv's modules.
std::string name_in_utf8(std::string_view name) {
    constexpr std::u32string_view kUpperHalf =
        U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
        U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
    if (utf8::is_valid(name.begin(), name.end())) return std::string(name);
    std::string converted;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        utf8::append(code < 128 ? char32_t{code} : kUpperHalf.at(code - 128U), std::back_inserter(converted));
    }
    return converted;
}

class ArchiveReader {
public:
    explicit ArchiveReader(const fs::path& path) : path_(path), file_(open_to_read(path)) {
        // The list at the end is the only place that has modes and links, and it shows that the file is whole.
        for (const auto support : {archive_read_support_format_zip_seekable, archive_read_support_format_7zip,
                                   archive_read_support_format_tar, archive_read_support_filter_gzip,
                                   archive_read_support_filter_bzip2, archive_read_support_filter_xz})
            support(handle_.get());
        if (archive_read_open_fd(handle_.get(), file_.get(), 1 << 16) == ARCHIVE_OK) return;
        if (read_start(file_.get(), Bytes{4}) == "Rar!") throw BadArchive("{} is a RAR file; unpack it yourself", path);
        throw BadArchive("{} is not a zip file, or only a part of one; download or pack it again", path);
    }

    /// Returns nothing at the end.
    std::optional<ArchiveEntry> next() {
        throw_if_interrupted();
        const int status = archive_read_next_header(handle_.get(), &entry_);
        if (status == ARCHIVE_EOF) return std::nullopt;
        if (status < ARCHIVE_WARN) throw damaged();
        if (archive_entry_pathname(entry_) == nullptr) {
            if (names_.is_in_force()) throw damaged();
            throw Error("{} has a name that is not ASCII, and this system lacks the locale C.UTF-8; unpack it yourself",
                        path_);
        }
        ArchiveEntry entry{checked_name(archive_entry_pathname(entry_)), declared_size()};
        entry.is_folder = entry.name.ends_with('/') || archive_entry_filetype(entry_) == AE_IFDIR;
        if (const char* const same = archive_entry_hardlink(entry_)) {
            entry.link = fs::path(checked_name(same)).lexically_relative(fs::path(entry.name).parent_path());
        } else if (archive_entry_filetype(entry_) == AE_IFLNK) {
            entry.link = archive_entry_symlink(entry_) != nullptr ? archive_entry_symlink(entry_) : "";
        }
        return entry;
    }

    void write_entry(const fs::path& folder, const std::string& name) {
        const fs::path path = folder / name;
        const mode_t mode = (archive_entry_perm(entry_) & S_IXUSR) != 0 ? 0755 : 0644;
        const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
        if (!file && (errno == EEXIST || errno == ENOTDIR))
            throw BadArchive("{} holds {} twice; pack it again", path_, name);
        if (!file) throw_errno("cannot unpack {} from {}", name, path_);
        if (archive_entry_is_encrypted(entry_) != 0) throw BadArchive("{} has a password; unpack it yourself", path_);
        std::array<char, 1 << 16> buffer;
        Bytes written;
        while (const la_ssize_t count = archive_read_data(handle_.get(), buffer.data(), buffer.size())) {
            throw_if_interrupted();
            if (count < 0) throw damaged();
            written.count += static_cast<std::size_t>(count);
            if (written > declared_size()) throw BadArchive("{} is damaged: {} is larger than it says", path_, name);
            write_all(file.get(), {buffer.data(), static_cast<std::size_t>(count)}, path);
        }
    }

private:
    BadArchive damaged() const { return BadArchive("{} is damaged: {}", path_, complaint_of(handle_.get())); }
    Bytes declared_size() const { return {static_cast<std::uint64_t>(archive_entry_size(entry_))}; }

    std::string checked_name(const char* stored) const {
        constexpr std::size_t kDeepest = 64;
        const std::string name = replace_all(name_in_utf8(stored), "\\", "/");
        const std::vector<std::string_view> parts = split(name, '/');
        if (name.starts_with('/') || std::ranges::count(parts, "..") > 0) {
            throw BadArchive("{} holds {}, which would lie outside the folder that it is unpacked in", path_,
                             name.substr(0, 200));
        }
        if (parts.size() > kDeepest)
            throw BadArchive("{} has folders nested deeper than the limit of {}", path_, kDeepest);
        return fs::path(name).lexically_normal();
    }

    const NamesInUtf8 names_;
    fs::path path_;
    Descriptor file_;
    ArchiveHandle handle_{archive_read_new(), archive_read_free};
    archive_entry* entry_ = nullptr;
};

/// Links are made last, so nothing is ever written through one.
void make_links(const std::vector<ArchiveEntry>& links, const fs::path& archive, const fs::path& folder,
                const std::function<void(const std::string&, const BadArchive&)>& on_fault) {
    std::error_code failure;
    for (const ArchiveEntry& link : links) {
        fs::create_symlink(link.link.value_or(""), folder / link.name, failure);
        if (failure)
            throw BadArchive("{} holds the link {}, which cannot be made: {}", archive, link.name, failure.message());
    }
    const fs::path top = fs::canonical(folder);
    for (const ArchiveEntry& link : links) {
        const fs::path path = folder / link.name;
        // The folder is renamed later, so a target must not depend on its name either.
        if (!link.leads_outside() && is_within(fs::canonical(path, failure), top)) continue;
        fs::remove(path);
        write_file(path, "");
        on_fault(link.name, BadArchive("{} holds the link {} to {}, which is outside the zip or missing", archive,
                                       link.name, link.link.value_or("")));
    }
}

}  // namespace

void Allowance::take(std::size_t count, Bytes size, const fs::path& archive) {
    if (count > most_entries - entries)
        throw BadArchive("{} holds more than the limit of {} entries", archive, most_entries);
    if (size.count > most_bytes.count - bytes.count) {
        throw BadArchive("{} unpacks to more than the limit of {}; if it is sound, unpack it yourself", archive,
                         describe(most_bytes));
    }
    entries += count;
    bytes.count += size.count;
}

bool ArchiveEntry::leads_outside() const {
    if (!link) return false;
    return link->starts_with('/') || lies_in((fs::path(name).parent_path() / *link).lexically_normal().native(), "..");
}

bool is_archive(const fs::path& path) {
    if (!fs::is_regular_file(path)) return false;
    const std::string extension = to_lower(path.extension().native());
    if (extension == ".zip" || extension == ".kpp") return true;
    return extension != ".in" && read_start(path, Bytes{4}) == "PK\3\4";
}

std::vector<ArchiveEntry> list_archive(const fs::path& archive, Allowance& allowance) {
    ArchiveReader reader(archive);
    std::vector<ArchiveEntry> entries;
    while (std::optional<ArchiveEntry> entry = reader.next()) {
        allowance.take(1, entry->size, archive);
        entries.push_back(std::move(*entry));
    }
    return entries;
}

void extract(const fs::path& archive, const fs::path& folder, const std::function<bool(const std::string&)>& is_wanted,
             const std::function<void(const std::string&, const BadArchive&)>& on_fault) {
    fs::create_directories(folder);
    ArchiveReader reader(archive);
    std::vector<ArchiveEntry> links;
    while (const std::optional<ArchiveEntry> entry = reader.next()) {
        if (entry->is_folder || !is_wanted(entry->name)) continue;
        std::error_code clash;
        fs::create_directories((folder / entry->name).parent_path(), clash);
        if (entry->link) {
            links.push_back(*entry);
            continue;
        }
        try {
            reader.write_entry(folder, entry->name);
        } catch (const BadArchive& fault) {
            on_fault(entry->name, fault);
        }
    }
    make_links(links, archive, folder, on_fault);
}

void unpack(const fs::path& zip, const fs::path& folder) {
    Allowance allowance;
    list_archive(zip, allowance);
    extract(
        zip, folder, [](const std::string& name) { return !contains('/' + name + '/', "/__MACOSX/"); },
        [](const std::string&, const BadArchive& fault) { throw fault; });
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
