#include "sandbox/launcher/private_places.h"

#include <sched.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <unistd.h>

namespace judge::launcher {
namespace {

shm_info system_v_segments() {
    shm_info segments{};
    shmctl(0, SHM_INFO, reinterpret_cast<shmid_ds*>(&segments));
    return segments;
}

bool has_system_v_objects() {
    seminfo semaphores{};
    msginfo queues{};
    semctl(0, 0, SEM_INFO, &semaphores);
    msgctl(0, MSG_INFO, reinterpret_cast<msqid_ds*>(&queues));
    // With these commands, the two oddly named fields hold how many there are.
    return system_v_segments().used_ids > 0 || semaphores.semusz > 0 || queues.msgpool > 0;
}

}  // namespace

std::vector<const char*> PrivatePlaces::folders() const {
    std::vector<const char*> paths;
    for (const PrivateFolder* folder : {&temporary_, &shared_}) {
        if (folder->is_mounted()) paths.push_back(folder->path().c_str());
    }
    return paths;
}

void PrivatePlaces::prepare(std::span<char* const> readable) {
    std::vector<const char*> paths(readable.begin(), readable.end());
    for (const std::string& folder : own_folders_) paths.push_back(folder.c_str());
    temporary_.show(paths);
    shared_.show(paths);
}

void PrivatePlaces::add_to(Storage& storage) const {
    const PrivateFolder::Use temporary = temporary_.use();
    const PrivateFolder::Use shared = shared_.use();
    const shm_info segments = system_v_segments();
    storage.files += temporary.files + shared.files;
    storage.in_files.count += temporary.size.count;
    storage.in_memory.count += shared.size.count + segments.shm_rss * static_cast<std::uint64_t>(getpagesize());
    storage.shared_device = shared_.device();
    storage.has_system_v = true;
}

void PrivatePlaces::clear() {
    temporary_.clear();
    shared_.clear();
    if (has_system_v_objects()) unshare(CLONE_NEWIPC);
}

}  // namespace judge::launcher
