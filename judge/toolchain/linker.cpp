#include "toolchain/linker.h"

#include <algorithm>
#include <array>

#include "base/sha256.h"
#include "source/source_files.h"
#include "store/file_stamp.h"
#include "toolchain/build_sandbox.h"

namespace judge {
namespace {

/// The first that works is taken. Only GCC loads a plugin for optimising at link time, and knows the flag against that.
constexpr std::array kWaysToGold{"-fuse-ld=gold -fno-use-linker-plugin", "-fuse-ld=gold"};
constexpr const char* kNoWay = " ";
constexpr const char* kUntried = "?";

/// It needs what a static link can get wrong: functions that are chosen at start, thread-local data and unwinding.
constexpr const char* kTrial = R"(
static __thread char word[] = "gold";
int main(int count, char** arguments) {
    word[0] = arguments[count - 1][0];
#ifdef __cplusplus
    try { throw count; } catch (int) { count = 0; }
#else
    count = 0;
#endif
    return __builtin_strlen(word) == 4 ? count : 1;
}
)";

bool is_for_linker(const std::string& flag) {
    return std::ranges::any_of(split_words("-Wl -Xlinker -fuse-ld --ld-path -flto -T -B -z"),
                               [&](const std::string& start) { return flag.starts_with(start); });
}

bool links_well(const Strings& flags, const Language& language, const CompilerSetup& setup) {
    BuildSandbox sandbox(setup.access);
    const std::string source = "trial" + language.extensions.front();
    const Strings command = Strings{setup.tool.path, "-o", "trial", source} + flags + language.static_flags;
    const BuildSandbox::Ended linked =
        sandbox.run({.arguments = command, .lay_out = [&] { write_file(sandbox.folder() / source, kTrial); }});
    if (!linked.succeeded() || !linked.error_output.empty()) return false;
    const Command trial{.arguments = {sandbox.folder() / "trial"}};
    return Sandbox(setup.access.containment).run(trial, kCompileLimits, -1).succeeded();
}

}  // namespace

Strings flags_for_fast_linker(const Language& language, const Strings& flags, const CompilerSetup& setup) {
    const std::optional<fs::path> gold = language.is_c_family() ? find_on_path("ld.gold") : std::nullopt;
    // A script in front of the compiler may add flags for the linker too.
    if (!gold || std::ranges::any_of(flags, is_for_linker) || !is_elf_file(setup.tool.path)) return {};
    Sha256 hash;
    hash.add_field(joined(kWaysToGold, ";"))
        .add_field(setup.tool.identity)
        .add_field(stamped_path(fs::canonical(*gold)));
    const std::string key = hash.add(joined(language.static_flags, " ")).finish();
    if (const std::string known = setup.cache.recall(key); !known.empty() && known != kUntried)
        return split_words(known);
    // Where the answer cannot be kept, the trial would cost more than it saves.
    if (!setup.cache.remember(key, kUntried)) return {};
    const auto* const way = std::ranges::find_if(
        kWaysToGold, [&](const char* words) { return links_well(split_words(words), language, setup); });
    const std::string found = way == kWaysToGold.end() ? kNoWay : *way;
    setup.cache.remember(key, found);
    return split_words(found);
}

}  // namespace judge
