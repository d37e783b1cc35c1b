#include "sandbox/launcher/proc_files.h"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace judge::launcher {
namespace {

std::string next_page(const Descriptor& file) {
    std::array<char, 4096> buffer;
    const ssize_t count = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

std::string proc_folder(pid_t process) {
    return "/proc/" + std::to_string(process);
}

std::string link_to(const Descriptor& file) {
    return "/proc/self/fd/" + std::to_string(file.get());
}

std::string read_proc(const std::string& path) {
    return next_page(Descriptor(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)));
}

std::string read_all_of_proc(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    for (std::string page = next_page(file); !page.empty(); page = next_page(file)) text += page;
    return text;
}

std::vector<int> numbered_entries(const std::string& folder) {
    std::vector<int> numbers;
    for (const std::string& name : entries_of(AT_FDCWD, folder.c_str())) {
        if (name.front() >= '0' && name.front() <= '9') numbers.push_back(std::atoi(name.c_str()));
    }
    return numbers;
}

std::vector<std::string> entries_of(int parent, const char* folder) {
    std::vector<std::string> names;
    const int opened = openat(parent, folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR* const listing = opened < 0 ? nullptr : fdopendir(opened);
    if (listing == nullptr) {
        if (opened >= 0) close(opened);
        return names;
    }
    while (const dirent* entry = readdir(listing)) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") names.emplace_back(name);
    }
    closedir(listing);
    return names;
}

}  // namespace judge::launcher
