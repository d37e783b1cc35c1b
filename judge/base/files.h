#pragma once

#include <string>
#include <string_view>

#include "base/byte_stream.h"
#include "base/descriptor.h"
#include "base/error.h"
#include "base/units.h"

namespace judge {

/// Opens a regular file. Anything else is an Error, and a named pipe does not block.
Descriptor open_to_read(const std::string& path);

/// Creates the file, or empties it.
Descriptor open_to_write(const fs::path& path);

void write_all(int descriptor, std::string_view bytes, const fs::path& named);

/// Writes to the harness's own stdout or stderr. A failure is an Error, except that the reader may go away, as `head`
/// does: it has all that it wants, and the command's exit status is still of interest.
void write_to_stream(int stream, std::string_view bytes);

/// Passes the whole file to `sink`.
void read_in_pieces(const std::string& path, const Sink& sink);

/// The whole file; a larger one than `limit` is an Error.
std::string read_file(const fs::path& path, Bytes limit = mebibytes(64));

/// At most the first `limit` bytes of a file.
std::string read_start(int descriptor, Bytes limit);
std::string read_start(const fs::path& path, Bytes limit);

/// For files that nobody else reads yet. Others take write_atomically().
void write_file(const fs::path& path, std::string_view bytes);

/// Readers see the old file or the new one, never a part. Missing folders are made.
void write_atomically(const fs::path& path, std::string_view bytes);

/// Copies a file, or what is in a folder into another, with the permission to execute. Links are followed, and files
/// that are there already are replaced. Unlike std::filesystem::copy, it names the true cause when a disk is full.
/// Returns the size of what it copied.
Bytes copy_files(const fs::path& from, const fs::path& to);

/// Going by its mode alone, so that the answer is the same on a file system that is mounted noexec.
bool has_execute_permission(const fs::path& path);

/// Whether these bytes, the whole of a file or its start, are those of an ELF executable, library or object file.
inline bool is_elf(std::string_view bytes) {
    return bytes.starts_with("\177ELF");
}

inline bool is_elf_file(const fs::path& path) {
    return fs::is_regular_file(path) && is_elf(read_start(path, Bytes{4}));
}

bool is_mounted_noexec(const fs::path& path);

/// A file that appears under its name only at commit(), and leaves no trace without it.
class PendingFile {
public:
    explicit PendingFile(fs::path destination);
    ~PendingFile();

    void write(std::string_view bytes);
    /// Discards what was written so far, and returns write() as a sink.
    Sink restart();
    /// Where the bytes are until commit().
    const fs::path& draft() const { return draft_; }
    void commit();

private:
    fs::path destination_;
    fs::path draft_;
    Descriptor file_;
};

/// A new private folder, removed with its contents at the end of its life, or by a later harness if this one is killed.
class TemporaryFolder {
public:
    enum class Use { data, programs };

    /// In $TMPDIR, else the first usual place that can be written to. For programs, one that is not mounted noexec
    /// comes first.
    TemporaryFolder() : TemporaryFolder(Use::data) {}
    explicit TemporaryFolder(Use use);
    explicit TemporaryFolder(const fs::path& parent);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

private:
    bool make_in(const fs::path& parent);

    fs::path path_;
    Descriptor in_use_;
};

enum class Lock { shared, exclusive };

/// Locks a file or folder for as long as the result is open, which it is not if the path is gone or taken.
Descriptor try_lock(const fs::path& path, Lock kind);

/// The same, waiting its turn.
Descriptor wait_for_lock(const fs::path& path, Lock kind);

/// Whether a new file of that name would replace something, be it only a broken link.
inline bool name_is_taken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

/// Whoever chooses a name because it is not taken holds this until the file is written. Otherwise two commands could
/// choose the same name, and one file would be lost. The folder is made if need be, and "" is the working folder.
[[nodiscard]] Descriptor lock_names_in(const fs::path& folder);

}  // namespace judge
