#include "base/files.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "base/folder_removal.h"
#include "base/interrupt.h"
#include "base/leftovers.h"

namespace judge {
namespace {

constexpr std::string_view kPendingPrefix = ".judge-draft-";
constexpr std::string_view kTemporaryPrefix = "judge-tmp-";

Bytes copy_below(const fs::path& from, const fs::path& to, std::vector<fs::path>& ancestors) {
    Bytes size;
    if (fs::is_directory(from)) {
        const fs::path real = fs::canonical(from);
        if (std::ranges::count(ancestors, real) > 0) return size;  // A link to a folder above.
        ancestors.push_back(real);
        fs::create_directories(to);
        for (const fs::directory_entry& entry : fs::directory_iterator(from))
            size.count += copy_below(entry, to / entry.path().filename(), ancestors).count;
        ancestors.pop_back();
        return size;
    }

    const Descriptor copy = open_to_write(to);
    read_in_pieces(from, [&](std::string_view bytes) {
        write_all(copy.get(), bytes, to);
        size.count += bytes.size();
    });
    if (has_execute_permission(from)) fchmod(copy.get(), 0755);
    return size;
}

/// Once for each folder, since a process may go on to write 10^5 files there.
void tidy_once(const fs::path& folder, std::string_view prefix) {
    static std::mutex mutex;
    static std::set<std::pair<std::string, std::string_view>> tidied;
    const std::lock_guard lock(mutex);
    if (tidied.emplace(folder, prefix).second) remove_leftovers(folder, prefix);
}

}  // namespace

Descriptor open_to_read(const std::string& path) {
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0) throw_errno("cannot read {}", fs::path(path));
    if (!S_ISREG(status.st_mode)) throw Error("cannot read {}: it is not a regular file", fs::path(path));
    return file;
}

Descriptor open_to_write(const fs::path& path) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file) throw_errno("cannot write {}", path);
    return file;
}

void write_all(int descriptor, std::string_view bytes, const fs::path& named) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0) throw_errno("cannot write {}", named);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void write_to_stream(int stream, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(stream, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno == EAGAIN) {
            // Another program that shares the stream has made it non-blocking.
            pollfd room{stream, POLLOUT, 0};
            poll(&room, 1, -1);
        } else if (errno == EPIPE) {
            return;
        } else {
            throw_errno("cannot write to {}", stream == STDOUT_FILENO ? "stdout" : "stderr");
        }
    }
}

std::string read_start(int descriptor, Bytes limit) {
    FileStream source(descriptor);
    std::array<char, 1 << 14> buffer;
    std::string bytes;
    while (bytes.size() < limit.count) {
        if (struct stat status{}; bytes.size() == buffer.size() && fstat(descriptor, &status) == 0)
            bytes.reserve(std::min(limit.count, static_cast<std::uint64_t>(status.st_size)));
        const std::size_t count = source.read({buffer.data(), std::min(buffer.size(), limit.count - bytes.size())});
        if (count == 0) break;
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

std::string read_start(const fs::path& path, Bytes limit) {
    return read_start(open_to_read(path).get(), limit);
}

void read_in_pieces(const std::string& path, const Sink& sink) {
    const Descriptor file = open_to_read(path);
    FileStream stream(file.get());
    drain(stream, sink);
}

std::string read_file(const fs::path& path, Bytes limit) {
    std::string bytes = read_start(open_to_read(path).get(), {limit.count + 1});
    if (bytes.size() > limit.count) throw Error("{} is larger than the limit of {}", path, describe(limit));
    return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
    write_all(open_to_write(path).get(), bytes, path);
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    PendingFile file(path);
    file.write(bytes);
    file.commit();
}

Bytes copy_files(const fs::path& from, const fs::path& to) {
    std::vector<fs::path> ancestors;
    return copy_below(from, to, ancestors);
}

bool has_execute_permission(const fs::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && (status.st_mode & S_IXUSR) != 0;
}

bool is_mounted_noexec(const fs::path& path) {
    struct statvfs mount{};
    return statvfs(path.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
}

PendingFile::PendingFile(fs::path destination) : destination_(std::move(destination)) {
    static std::atomic<unsigned> serial = 0;
    std::error_code failure;
    if (destination_.has_parent_path()) fs::create_directories(destination_.parent_path(), failure);
    if (failure) throw Error("cannot write {}: {}", destination_, failure.message());
    tidy_once(destination_.parent_path(), kPendingPrefix);
    int number = -1;
    do {
        draft_ = destination_.parent_path() / (own_prefix(kPendingPrefix) + std::to_string(serial++));
        number = ::open(draft_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (number < 0 && errno == EEXIST);
    if (number < 0) throw_errno("cannot write {}", destination_);
    file_ = Descriptor(number);
    mark_as_in_use(file_);
}

PendingFile::~PendingFile() {
    if (file_) unlink(draft_.c_str());
}

void PendingFile::write(std::string_view bytes) {
    write_all(file_.get(), bytes, destination_);
}

Sink PendingFile::restart() {
    if (lseek(file_.get(), 0, SEEK_CUR) > 0 && (ftruncate(file_.get(), 0) != 0 || lseek(file_.get(), 0, SEEK_SET) != 0))
        throw_errno("cannot write {}", destination_);
    return [this](std::string_view bytes) { write(bytes); };
}

void PendingFile::commit() {
    if (rename(draft_.c_str(), destination_.c_str()) != 0) throw_errno("cannot write {}", destination_);
    file_.close();
}

TemporaryFolder::TemporaryFolder(Use use) {
    const char* const chosen = std::getenv("TMPDIR");
    for (const bool must_run_programs : {use == Use::programs, false}) {
        for (const char* parent : {chosen, "/tmp", "/var/tmp", "/dev/shm"}) {
            if (parent == nullptr || *parent == '\0' || (must_run_programs && is_mounted_noexec(parent))) continue;
            if (make_in(parent)) return;
        }
    }
    throw_errno("cannot make a temporary folder; set TMPDIR to one that you can write to");
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
    if (!make_in(parent)) throw_errno("cannot write to {}", parent);
}

bool TemporaryFolder::make_in(const fs::path& parent) {
    tidy_once(parent, kTemporaryPrefix);
    std::string name = parent / (own_prefix(kTemporaryPrefix) + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) return false;
    in_use_ = Descriptor(::open(name.c_str(), O_RDONLY | O_CLOEXEC));
    mark_as_in_use(in_use_);
    path_ = fs::canonical(name);
    return true;
}

TemporaryFolder::~TemporaryFolder() {
    remove_folder(path_.c_str());
}

Descriptor try_lock(const fs::path& path, Lock kind) {
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    const int operation = (kind == Lock::shared ? LOCK_SH : LOCK_EX) | LOCK_NB;
    // Any other failure means a file system without locks, where going on is better than never running.
    if (file && flock(file.get(), operation) != 0 && errno == EWOULDBLOCK) file.close();
    return file;
}

Descriptor wait_for_lock(const fs::path& path, Lock kind) {
    for (;;) {
        if (Descriptor lock = try_lock(path, kind)) return lock;
        if (access(path.c_str(), R_OK) != 0) throw_errno("cannot lock {}", path);
        sleep_for(std::chrono::milliseconds(20));
    }
}

Descriptor lock_names_in(const fs::path& folder) {
    if (!folder.empty()) fs::create_directories(folder);
    return wait_for_lock(folder.empty() ? "." : folder, Lock::exclusive);
}

}  // namespace judge
