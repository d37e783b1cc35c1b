#include "sandbox/launcher/stand_ins.h"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <string_view>

#include "base/path_text.h"
#include "sandbox/launcher/path_calls.h"
#include "sandbox/launcher/proc_files.h"
#include "store/file_stamp.h"

namespace judge::launcher {
namespace {

bool lies_directly_in(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && path.rfind('/') == folder.size();
}

}  // namespace

void StandIns::answer(HeldCall& call) {
    const int number = call.number();
    const auto* const kind = std::ranges::find(kAttributeCalls, number, &AttributeCall::number);
    if (kind != kAttributeCalls.end()) {
        const int error = check_attribute_change(call, *kind);
        error == 0 ? call.proceed() : call.finish(error);
    } else if (has_landlock_ && (number == SCMP_SYS(open) || number == SCMP_SYS(openat))) {
        answer_open(call, number == SCMP_SYS(open) ? 0 : 1);
    } else if (number == SCMP_SYS(link) || number == SCMP_SYS(linkat)) {
        number == SCMP_SYS(link) ? answer_link(call, 0, 1) : answer_link(call, 1, 3);
    } else if (number == SCMP_SYS(unlink) || number == SCMP_SYS(unlinkat)) {
        answer_unlink(call, number == SCMP_SYS(unlink) ? 0 : 1);
    } else if (std::ranges::count(kSystemVCalls, number) > 0) {
        if (refused_.empty()) refused_ = "System V shared memory, semaphores or queues";
        call.finish(ENOSYS);
    } else {
        call.proceed();
    }
}

/// Returns the errno to refuse the call with, or 0 to allow it.
int StandIns::check_attribute_change(const HeldCall& call, const AttributeCall& kind) const {
    const std::optional<std::string> path = kind.path == AttributeCall::kNone ? "" : call.text(kind.path);
    if (!path) return EPERM;
    const int folder = kind.descriptor == AttributeCall::kNone ? AT_FDCWD : call.integer(kind.descriptor);
    const int flags = kind.flags == AttributeCall::kNone ? 0 : call.integer(kind.flags);
    const bool follows = path->empty() || (kind.follows_links && (flags & AT_SYMLINK_NOFOLLOW) == 0);
    const Descriptor file(
        open(call.seen_from_here(folder, *path).c_str(), O_PATH | O_CLOEXEC | (follows ? 0 : O_NOFOLLOW)));
    if (!file) return errno;
    const std::string place = target_of_link(link_to(file));
    const auto holds_it = [&](const std::string& own) { return lies_in(place, own); };
    return std::ranges::any_of(own_folders_, holds_it) || place.starts_with("/memfd:") || place.starts_with("pipe:")
               ? 0
               : EPERM;
}

void StandIns::answer_open(HeldCall& call, int path_argument) {
    const int flags = call.integer(path_argument + 1);
    if ((flags & (kWritingFlags | O_NOFOLLOW)) == 0) return call.proceed();
    const std::string path = call.text(path_argument).value_or("");
    const bool close_on_exec = (flags & O_CLOEXEC) != 0;
    if ((flags & O_TMPFILE) == O_TMPFILE && (path == "/tmp" || path == "/tmp/"))
        return call.finish(Descriptor(open(own_folders_.front().c_str(), flags | O_CLOEXEC, 0600)), close_on_exec);

    // Other ways to open a file there may not be held, and so would not find it again.
    const bool is_shared = lies_directly_in(path, "/dev/shm");
    if (is_shared && ((flags & O_NOFOLLOW) != 0 || path.starts_with("/dev/shm/sem.")))
        return call.finish(open_shared(path, flags), close_on_exec);
    if ((flags & O_CREAT) != 0 && (is_shared || lies_directly_in(path, "/tmp")) && refused_.empty())
        refused_ = "the file " + path;
    call.proceed();
}

Descriptor StandIns::open_shared(const std::string& path, int flags) {
    auto found = shared_.find(path);
    const bool exists = found != shared_.end();
    const bool may_create = (flags & O_CREAT) != 0;
    const bool must_create = may_create && (flags & O_EXCL) != 0;
    if (exists ? must_create : !may_create) {
        errno = exists ? EEXIST : ENOENT;
        return {};
    }
    if (!exists) {
        Descriptor made(memfd_create("shared", MFD_CLOEXEC));
        if (!made) return {};
        found = shared_.emplace(path, std::move(made)).first;
    }
    return Descriptor(open(link_to(found->second).c_str(), (flags & (O_ACCMODE | O_TRUNC | O_APPEND)) | O_CLOEXEC));
}

/// sem_open() fills a file in before it gives it its name.
void StandIns::answer_link(HeldCall& call, int from_argument, int to_argument) {
    const auto from = shared_.find(call.text(from_argument).value_or(""));
    const std::string to = call.text(to_argument).value_or("");
    if (from == shared_.end() || !lies_directly_in(to, "/dev/shm")) return call.proceed();
    const bool is_new = shared_.try_emplace(to, Descriptor(fcntl(from->second.get(), F_DUPFD_CLOEXEC, 0))).second;
    call.finish(is_new ? 0 : EEXIST);
}

void StandIns::answer_unlink(HeldCall& call, int path_argument) {
    const bool was_shared = !shared_.empty() && shared_.erase(call.text(path_argument).value_or("")) > 0;
    was_shared ? call.finish(0) : call.proceed();
}

void StandIns::add_to(Storage& storage) const {
    storage.files += shared_.size();
    for (const auto& [path, file] : shared_) {
        if (struct stat status{}; fstat(file.get(), &status) == 0) storage.add_if_unnamed(status);
    }
}

void StandIns::clear() {
    shared_.clear();
    refused_.clear();
}

}  // namespace judge::launcher
