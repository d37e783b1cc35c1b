#include "base/leftovers.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <charconv>
#include <csignal>
#include <memory>

#include "base/folder_removal.h"

namespace judge {
namespace {

/// `rest` is what follows the prefix in a name.
bool names_ended_process(std::string_view rest) {
    pid_t maker = 0;
    const char* const end = std::from_chars(rest.data(), rest.data() + rest.size(), maker).ptr;
    if (maker <= 0 || !rest.substr(static_cast<std::size_t>(end - rest.data())).starts_with('-')) return false;
    return kill(maker, 0) != 0 && errno == ESRCH;
}

bool is_own_and_unused(const fs::path& path) {
    const Descriptor opened(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    struct flock holder{.l_type = F_WRLCK};
    return opened && fstat(opened.get(), &status) == 0 && status.st_uid == geteuid() &&
           fcntl(opened.get(), F_OFD_GETLK, &holder) == 0 && holder.l_type == F_UNLCK;
}

}  // namespace

std::string own_prefix(std::string_view prefix) {
    return fmt::format("{}{}-", prefix, getpid());
}

void mark_as_in_use(const Descriptor& opened) {
    const struct flock lock{.l_type = F_RDLCK};
    fcntl(opened.get(), F_OFD_SETLK, &lock);
}

void remove_leftovers(const fs::path& folder, std::string_view prefix) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.empty() ? "." : folder.c_str()), closedir);
    if (!listing) return;
    while (const dirent* entry = readdir(listing.get())) {
        const std::string_view name = entry->d_name;
        if (name.starts_with(prefix) && names_ended_process(name.substr(prefix.size())) &&
            is_own_and_unused(folder / name))
            remove_folder((folder / name).c_str());
    }
}

}  // namespace judge
