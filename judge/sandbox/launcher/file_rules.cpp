#include "sandbox/launcher/file_rules.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "sandbox/launcher/protocol.h"

namespace judge::launcher {
namespace {

// Linux 5.13's header has only the first version.
constexpr std::uint64_t kRefer = 1ULL << 13;
constexpr std::uint64_t kTruncate = 1ULL << 14;
constexpr std::uint64_t kReachSocket = 1ULL << 16;
constexpr std::uint64_t kScopeAbstractSockets = 1;
constexpr std::uint64_t kScopeSignals = 2;

struct RulesetAttributes {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};

constexpr std::uint64_t kRead = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kApplyToFiles =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_EXECUTE | kTruncate;

std::uint64_t everything_in(int abi) {
    return ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1) | (abi >= 2 ? kRefer : 0) | (abi >= 3 ? kTruncate : 0) |
           (abi >= kFirstAbiWithSocketPaths ? kReachSocket : 0);
}

bool allow(const Descriptor& ruleset, int target, std::uint64_t access) {
    const landlock_path_beneath_attr rule{.allowed_access = access, .parent_fd = target};
    return syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

int landlock_abi() {
    return static_cast<int>(
        std::max(0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

FileRules::FileRules(int abi, const std::vector<std::string>& own_folders) : abi_(abi) {
    for (const std::string& folder : own_folders) add(writable_, folder.c_str(), everything_in(abi));
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"})
        add(writable_, device, everything_in(abi));
}

void FileRules::allow_writing(const char* folder) {
    add(writable_, folder, everything_in(abi_) & ~kReachSocket);
}

void FileRules::add(std::vector<Rule>& rules, const char* path, unsigned long long access) {
    Descriptor target(open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC));
    struct stat status{};
    if (!target || fstat(target.get(), &status) != 0 || S_ISLNK(status.st_mode)) return;
    const bool is_folder = S_ISDIR(status.st_mode);
    rules.push_back(
        {std::move(target), is_folder ? access : access & kApplyToFiles, is_folder ? "" : path, status.st_ino});
}

bool FileRules::Rule::is_replaced() const {
    struct stat status{};
    return !file.empty() && lstat(file.c_str(), &status) == 0 && status.st_ino != inode;
}

Descriptor FileRules::ruleset(std::span<char* const> readable, int input) {
    if (!std::ranges::equal(readable, readable_paths_) || std::ranges::any_of(readable_, &Rule::is_replaced)) {
        readable_paths_.assign(readable.begin(), readable.end());
        readable_.clear();
        for (const char* path : readable)
            add(readable_, path, std::string_view(path).ends_with(kNamesOnly) ? LANDLOCK_ACCESS_FS_READ_DIR : kRead);
        next_.close();
    }
    if (!next_) prepare();
    // A rule that cannot be added only allows less. The input's fails whenever that is a pipe, which needs none.
    if (next_) allow(next_, input, LANDLOCK_ACCESS_FS_READ_FILE);
    return std::exchange(next_, {});
}

void FileRules::allow_terminal(const Descriptor& ruleset, int terminal) const {
    allow(ruleset, terminal, everything_in(abi_) & kApplyToFiles);
}

void FileRules::prepare() {
    const RulesetAttributes handled{everything_in(abi_), 0, abi_ >= 6 ? kScopeAbstractSockets | kScopeSignals : 0};
    next_ = Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (!next_) return;
    for (const Rule& rule : writable_) allow(next_, rule.target.get(), rule.access);
    for (const Rule& rule : readable_) allow(next_, rule.target.get(), rule.access);
}

bool enforce(int ruleset) {
    return syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace judge::launcher
