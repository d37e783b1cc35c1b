#include "evaluate/remembering/result_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/sha256.h"
#include "evaluate/remembering/packing.h"

namespace judge {
namespace {

constexpr Bytes kLargestResultFile = mebibytes(64);
constexpr std::size_t kSealSize = 64;

std::string seal_for(const std::string& harness, std::string_view body) {
    return Sha256().add_field(harness).add(body).finish();
}

}  // namespace

StoredResults read_results(const fs::path& file, const std::string& harness) {
    try {
        const std::string text = read_file(file, kLargestResultFile);
        const std::string_view body = std::string_view(text).substr(std::min(kSealSize, text.size()));
        if (!text.starts_with(seal_for(harness, body))) return {};
        utimensat(AT_FDCWD, file.c_str(), nullptr, 0);  // The cache evicts what has been unused the longest.
        return unpacked<StoredResults>(body);
    } catch (const Error&) {
        return {};
    }
}

Descriptor lock_results(const fs::path& file) {
    // The wait is short, and goes on after Ctrl-C, when results are still saved.
    Descriptor lock(open((file.parent_path() / "results.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (lock) flock(lock.get(), LOCK_EX);
    return lock;
}

void write_results(const fs::path& file, const std::string& harness, StoredResults results) {
    std::string body = packed(results);
    while (kSealSize + body.size() > kLargestResultFile.count) {
        results.resize(results.size() / 2);
        body = packed(results);
    }
    try {
        write_atomically(file, seal_for(harness, body) + body);
    } catch (const Error&) {
        std::error_code refused;
        fs::remove(file, refused);  // It may hold a result that has been contradicted since.
    }
}

}  // namespace judge
