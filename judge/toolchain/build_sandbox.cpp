#include "toolchain/build_sandbox.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/paths.h"
#include "source/source_files.h"
#include "source/user_settings.h"

namespace judge {
namespace {

bool lies_in_any(const std::string& path, const Strings& folders) {
    return std::ranges::any_of(folders, [&](const std::string& folder) { return lies_in(path, folder); });
}

Strings real_paths(Strings paths) {
    std::ranges::transform(paths, paths.begin(), real_path);
    return paths;
}

std::vector<fs::path> links_below(const fs::path& folder) {
    std::vector<fs::path> links;
    if (fs::is_symlink(folder)) return {folder};
    std::error_code gone;
    for (fs::recursive_directory_iterator at(folder, gone); !gone && at != end(at); at.increment(gone)) {
        if (at->is_symlink()) links.push_back(at->path());
    }
    return links;
}

bool is_named_in(std::string_view messages, const fs::path& path) {
    return contains(messages, (path.parent_path().filename() / path.filename()).native());
}

/// Toolchains try to keep locks and statistics in hidden folders and shared memory, and do without. So those count only
/// if the build's messages name them, and what they name comes first.
std::string worth_naming(Strings paths, std::string_view messages) {
    constexpr std::size_t kMostNamed = 3;
    const bool names_any =
        std::ranges::any_of(paths, [&](const std::string& path) { return is_named_in(messages, path); });
    std::erase_if(paths, [&](const std::string& path) {
        return names_any ? !is_named_in(messages, path) : contains(path, "/.") || lies_in(path, "/dev/shm");
    });
    std::set<std::string> first;
    for (const std::string& path : paths) {
        if (first.size() < kMostNamed) first.insert(shown(path));
    }
    return joined(first, ", ");
}

}  // namespace

BuildSandbox::BuildSandbox(BuildAccess access, bool watches)
    : access_(std::move(access)),
      sandbox_(access_.containment, Purpose::build,
               {.reads = watches ? &of_last_step_ : nullptr, .writable = real_paths(access_.caches)}) {
    of_all_steps_.is_whole = watches;
}

BuildSandbox::Ended BuildSandbox::run(const Step& step) {
    const fs::path home = sandbox_.scratch() / "home";
    Command command{.arguments = step.arguments,
                    .environment = access_.environment,
                    .readable = readable_ = access_.showing(step.shown).readable(),
                    .folder = step.start.empty() ? folder_ : step.start};
    if (std::ranges::none_of(command.environment, [](const std::string& entry) { return entry.starts_with("HOME="); }))
        command.environment.push_back("HOME=" + home.native());
    start_ = command.folder;
    Ended ended;
    // Compilers restart a call that a signal ends, and get many signals, so only a failure is tried again.
    for (int attempts = 0; attempts == 0 || (attempts < kWatchedAttempts && ended.was_disturbed && !ended.succeeded());
         ++attempts) {
        sandbox_.fresh_scratch();
        for (const fs::path& made : {folder_, home}) fs::create_directory(made);
        step.lay_out();
        of_last_step_ = {};
        std::string output;
        const Outcome outcome = sandbox_.run(command, step.limits, -1, [&](std::string_view text) {
            if (output.size() < kLargestSource.count) output += text;
        });
        ended = {outcome, std::move(output)};
    }
    check_links();
    of_all_steps_.add(of_last_step_);
    return ended;
}

/// The harness follows links when it copies what was built. So that counts as a read of the build's, and a link to what
/// the build may not read is removed.
void BuildSandbox::check_links() {
    const Strings own = Strings{folder_} + (access_.confinement ? access_.caches : Strings());
    for (const std::string& folder : own) {
        for (const fs::path& link : links_below(folder)) {
            const std::string target = real_path(link.parent_path() / fs::read_symlink(link));
            if (lies_in_any(target, own)) continue;
            if (!lies_in_any(target, readable_)) {
                fs::remove(link);
            } else if (folder == folder_) {
                const fs::path named = link.parent_path() / fs::read_symlink(link);
                of_last_step_.add(fs::is_directory(named) ? PathUse::listed : PathUse::opened, named);
                for (const std::string& file : list_files_below(named))
                    of_last_step_.add(PathUse::opened, named / file);
            }
        }
    }
}

Reads BuildSandbox::reads() const {
    Reads reads = of_all_steps_;
    // A toolchain checks its own cache against the files that it was made from, and those reads are seen.
    std::set<fs::path> in_use;
    for (const std::string& path : reads.paths(PathUse::written)) {
        for (const std::string& cache : access_.caches) {
            if (is_within(path, cache) && path != cache) in_use.insert(entry_holding(path, cache));
        }
    }
    for (const fs::path& folder : in_use) {
        if (!is_within(start_, folder)) reads.leave_out(folder);
    }
    reads.settle();
    return reads;
}

Strings BuildSandbox::refused_reads() const {
    if (!access_.confinement) return {};
    const Strings allowed = readable_ + real_paths(access_.caches);
    Strings refused;
    for (const std::string& path : of_last_step_.paths(PathUse::opened) + of_last_step_.paths(PathUse::looked_for)) {
        const std::string real = real_path(path);
        std::error_code out_of_reach;
        if (fs::is_regular_file(real, out_of_reach) && !lies_in_any(real, allowed)) refused.push_back(real);
    }
    return refused;
}

Strings BuildSandbox::refused_writes() {
    const Strings caches = real_paths(access_.caches);
    Strings refused;
    for (const std::string& path : of_last_step_.paths(PathUse::written)) {
        const std::string real = real_path(path);
        const bool is_private =
            sandbox_.protection().read_only_mounts && lies_in(real, "/tmp") && !is_there(entry_holding(real, "/tmp"));
        std::error_code out_of_reach;
        if (!is_private && !lies_in_any(real, caches) && !fs::is_directory(real, out_of_reach)) refused.push_back(real);
    }
    return refused;
}

std::string BuildSandbox::refusals(const Ended& ended, const fs::path& source) {
    if (access_.containment == Containment::off) return {};
    const std::string said = ended.output + ended.error_start + ended.error_output;
    std::string lines;
    if (const std::string read = worth_naming(refused_reads(), said); !read.empty()) {
        lines = fmt::format(
            "error: containment kept the build from reading {}; a hand-in or a package's submission may read its own "
            "files, what the problem hands out, and libraries that the flags in {} name\n",
            read, settings_file().filename().native());
    }
    const Strings writes = refused_writes();
    const std::string written = worth_naming(writes, said);
    if (written.empty()) return lines;
    lines += fmt::format("error: containment kept the build from writing {}; it may write in its own folder", written);
    if (access_.confinement) return lines + '\n';
    lines += fmt::format(", and in those that `caches` names for its language in {}", settings_file());
    if (std::ranges::any_of(writes, [&](const std::string& path) { return is_named_in(said, path); }))
        throw Error("cannot build {}:\n{}\n{}", source, trim(said), lines);
    return lines + '\n';
}

}  // namespace judge
